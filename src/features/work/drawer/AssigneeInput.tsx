import { useFormContext } from 'react-hook-form';
import type { OrgUser } from '@/resources/orguser/orgUser';
import { assigneeName, type WorkItem } from '@/resources/work/workItem';
import { SelectInput } from '@/shared/form/SelectInput';
import type { Load } from '@/shared/store/useLoad';
import { ErrorNotice } from '@/shared/ui/ErrorNotice';

interface Props {
  people: Load<Pick<OrgUser, 'username' | 'name'>[]>;
  /** Its assignee is offered too, even one from another unit that shares the item. */
  item?: WorkItem;
}

/** The `username` field of a work form. It keeps the form's `status` in step with the choice. */
export function AssigneeInput({ people, item }: Props) {
  const { getValues, setValue, clearErrors } = useFormContext<{ status: string }>();
  const names = new Map<string, string>();
  if (item?.username) names.set(item.username, assigneeName(item));
  for (const { username, name } of people.data ?? []) names.set(username, name || username);
  const options = [...names]
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label));

  function followAssignee(username: string) {
    const status = getValues('status');
    const next = username
      ? status === 'OPEN' && 'ASSIGNED'
      : ['ASSIGNED', 'INPROGRESS'].includes(status) && 'OPEN';
    if (next) setValue('status', next, { shouldDirty: true });
    clearErrors();
  }

  return (
    <div>
      <SelectInput
        name="username"
        label="Assignee"
        options={options}
        blank={people.data?.length === 0 ? 'No users found' : 'Nobody'}
        onValueChange={followAssignee}
      />
      {people.error && !people.data && (
        <ErrorNotice
          title="Could not load users"
          message={people.error.message}
          onRetry={people.reload}
        />
      )}
    </div>
  );
}
