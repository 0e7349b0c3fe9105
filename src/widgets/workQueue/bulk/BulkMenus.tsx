import { t } from '@lingui/core/macro';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button, MenuItem } from '@mui/material';
import { useState } from 'react';
import { translate, type Translatable } from '@/domain/i18n';
import { WorkStatus } from '@/domain/work';
import { useOrgUsers } from '@/resources/orguser/orgUserSlice';
import { useTags } from '@/resources/tag/tagSlice';
import { assigneeFields, NOBODY, type Assignee } from '@/resources/work/transitions';
import { PRIORITIES } from '@/resources/work/urgency';
import { REQUEST_STATUSES, statusOptions, TICKET_STATUSES } from '@/resources/work/workStatus';
import type { Load } from '@/shared/store/load';
import { SearchableMenu } from '@/shared/ui/pickers/SearchableMenu';
import { PROJECT, SPRINT, type TagKind } from '@/widgets/tags/tagKinds';
import type { Bulk } from './useBulk';

const STATUSES = {
  ticket: TICKET_STATUSES,
  task: REQUEST_STATUSES,
  // Closing a request is a decision about someone's money, made one at a time.
  request: REQUEST_STATUSES.filter((status) => status !== WorkStatus.closed),
};

interface PickerProps {
  label: string;
  disabled: boolean;
  choices: { label: Translatable; choose: () => void }[];
}

function Picker({ label, disabled, choices }: PickerProps) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = () => setAnchor(undefined);
  return (
    <>
      <Button
        size="small"
        variant="outlined"
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        disabled={disabled}
        endIcon={<ExpandMore />}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {label}
      </Button>
      {anchor && (
        <SearchableMenu
          anchor={anchor}
          searchLabel={label}
          items={choices}
          textOf={(choice) => translate(choice.label)}
          onClose={close}
        >
          {(choice) => (
            <MenuItem
              key={choices.indexOf(choice)}
              onClick={() => {
                close();
                choice.choose();
              }}
            >
              {translate(choice.label)}
            </MenuItem>
          )}
        </SearchableMenu>
      )}
    </>
  );
}

function TagPicker({ kind, change: { run, pending } }: { kind: TagKind; change: Bulk['change'] }) {
  const { data: tags = [], error, reload } = useTags(kind.type);
  const choices = [
    ...(error ? [{ label: t`Could not load the list. Retry`, choose: reload }] : []),
    ...tags.map(({ identifier }) => ({
      label: identifier,
      choose: () => run({ [kind.type]: identifier }),
    })),
    { label: t`None`, choose: () => run({ [kind.type]: '' }) },
  ];
  return <Picker label={translate(kind.bulkLabel)} disabled={pending} choices={choices} />;
}

interface Props {
  kind: keyof typeof STATUSES;
  change: Bulk['change'];
  people?: Load<Assignee[]>;
}

export function BulkMenus({ kind, change, people }: Props) {
  const { run, pending } = change;
  const everyone = useOrgUsers();
  const { data: assignees = [], error, reload } = people ?? everyone;

  const assignments = [NOBODY, ...assignees].map((person) => ({
    label: person.name || person.username || t`Nobody`,
    choose: () => run(assigneeFields(person)),
  }));
  const retry = error ? [{ label: t`Could not load users. Retry`, choose: reload }] : [];
  const statuses = statusOptions(STATUSES[kind]).map(({ value, label }) => ({
    label,
    choose: () => run({ status: value }),
  }));
  const priorities = [...PRIORITIES, { value: '', label: t`No priority` }].map(
    ({ value: priority, label }) => ({ label, choose: () => run({ priority }) }),
  );

  return (
    <>
      <Picker label={t`Assign to`} disabled={pending} choices={[...retry, ...assignments]} />
      <Picker label={t`Set status`} disabled={pending} choices={statuses} />
      <Picker label={t`Set priority`} disabled={pending} choices={priorities} />
      {kind === 'ticket' && <TagPicker kind={PROJECT} change={change} />}
      {kind === 'ticket' && <TagPicker kind={SPRINT} change={change} />}
    </>
  );
}
