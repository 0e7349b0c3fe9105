import * as z from 'zod/mini';
import { useOrgUsers } from '@/resources/orguser/orgUserSlice';
import type { WorkItem } from '@/resources/work/workItem';
import { updateWork } from '@/resources/work/workSlice';
import { statusOptions, type WorkStatus } from '@/resources/work/workStatus';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { SelectInput } from '@/shared/form/SelectInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import { AssigneeInput } from './AssigneeInput';
import {
  assignedNeedsAssignee,
  assignmentChanges,
  assignmentOf,
  assignmentShape,
} from './assignment';

const schema = z.object(assignmentShape).check(assignedNeedsAssignee);

interface Props {
  item: WorkItem;
  statuses: readonly WorkStatus[];
}

/** Who has a work item, and its status. */
export function AssignmentForm({ item, statuses }: Props) {
  const dispatch = useAppDispatch();
  const people = useOrgUsers();
  const form = useZodForm(schema, assignmentOf(item));
  const offered = [...new Set([...statuses, item.status ?? ''])];

  async function save(values: z.output<typeof schema>) {
    const changes = assignmentChanges(item, values, people.data);
    if (Object.keys(changes).length === 0) return;
    await dispatch(updateWork({ item, changes, done: 'Work updated successfully' })).unwrap();
  }

  return (
    <Form form={form} label="Assignment" onSubmit={save}>
      <FieldGrid>
        <AssigneeInput people={people} item={item} />
        <SelectInput name="status" label="Status" options={statusOptions(offered)} blank={null} />
      </FieldGrid>
      {form.formState.isDirty && (
        <FormActions>
          <SubmitButton>Update Task Details</SubmitButton>
        </FormActions>
      )}
    </Form>
  );
}
