import { t } from '@lingui/core/macro';
import { useFormContext } from 'react-hook-form';
import { statusAfterAssigning, type Assignee } from '@/resources/work/transitions';
import { assigneeName, type WorkItem } from '@/resources/work/workItem';
import { SelectInput } from '@/shared/form/SelectInput';
import type { Load } from '@/shared/store/load';
import { ErrorNotice } from '@/shared/ui/feedback/ErrorNotice';

interface Props {
  people: Load<Assignee[]>;
  /** This item's assignee is also offered, even if they are from another unit that shares it. */
  item?: WorkItem;
  hint?: string;
}

/** The `username` field of a work form. It keeps the form's `status` in step with the choice. */
export function AssigneeInput({ people, item, hint }: Props) {
  const { getValues, setValue, clearErrors } = useFormContext<{
    status: string;
    username: string;
  }>();
  const names = new Map<string, string>();
  if (item?.username) names.set(item.username, assigneeName(item));
  for (const { username, name } of people.data ?? []) names.set(username, name || username);
  const options = [...names]
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label));

  function followAssignee(username: string) {
    setValue('status', statusAfterAssigning(getValues('status'), username), { shouldDirty: true });
    clearErrors('username');
  }

  return (
    <div>
      <SelectInput
        name="username"
        label={t`Assignee`}
        hint={hint}
        options={options}
        blank={people.data?.length === 0 ? t`No users found` : t`Nobody`}
        onValueChange={followAssignee}
      />
      {people.error && !people.data && (
        <ErrorNotice
          title={t`Could not load users`}
          message={people.error.message}
          onRetry={people.reload}
        />
      )}
    </div>
  );
}
