import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button, Menu, MenuItem } from '@mui/material';
import { useState } from 'react';
import { useOrgUsers } from '@/resources/orguser/orgUserSlice';
import {
  assigningChanges,
  movingChanges,
  NOBODY,
  type Assignee,
} from '@/resources/work/transitions';
import { PRIORITIES } from '@/resources/work/urgency';
import { REQUEST_STATUSES, statusOptions, TICKET_STATUSES } from '@/resources/work/workStatus';
import { useUser } from '@/session/useUser';
import type { Load } from '@/shared/store/useLoad';
import type { Bulk } from './useBulk';

const STATUSES = {
  ticket: TICKET_STATUSES,
  task: REQUEST_STATUSES,
  // Closing a request is a decision about someone's money, made one at a time.
  request: REQUEST_STATUSES.filter((status) => status !== 'CLOSED'),
};

interface PickerProps {
  label: string;
  disabled: boolean;
  choices: { label: string; choose: () => void }[];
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
      <Menu open={anchor !== undefined} anchorEl={anchor} onClose={close}>
        {choices.map((choice, index) => (
          <MenuItem
            key={index}
            onClick={() => {
              close();
              choice.choose();
            }}
          >
            {choice.label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

interface Props {
  kind: keyof typeof STATUSES;
  change: Bulk['change'];
  people?: Load<Assignee[]>;
}

export function BulkMenus({ kind, change: { run, pending }, people }: Props) {
  const me = useUser();
  const everyone = useOrgUsers();
  const { data: assignees = [], error, reload } = people ?? everyone;

  const assignments = [...assignees, NOBODY].map((person) => ({
    label: person.name || person.username || 'Nobody',
    choose: () => run((item) => assigningChanges(item, person)),
  }));
  const retry = error ? [{ label: 'Could not load users. Retry', choose: reload }] : [];
  const statuses = statusOptions(STATUSES[kind]).map(({ value, label }) => ({
    label,
    choose: () => run((item) => movingChanges(item, value, me)),
  }));
  const priorities = [...PRIORITIES, { value: '', label: 'No priority' }].map(
    ({ value: priority, label }) => ({ label, choose: () => run(() => ({ priority })) }),
  );

  return (
    <>
      <Picker label="Assign to" disabled={pending} choices={[...retry, ...assignments]} />
      <Picker label="Set status" disabled={pending} choices={statuses} />
      <Picker label="Set priority" disabled={pending} choices={priorities} />
    </>
  );
}
