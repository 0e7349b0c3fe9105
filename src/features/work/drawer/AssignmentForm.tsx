import * as z from 'zod/mini';
import { useOrgUsers } from '@/resources/orguser/orgUserSlice';
import type { Assignee } from '@/resources/work/transitions';
import type { WorkItem } from '@/resources/work/workItem';
import { updateWork } from '@/resources/work/workSlice';
import type { WorkStatus } from '@/resources/work/workStatus';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import type { Load } from '@/shared/store/useLoad';
import { AssigneeInput } from './AssigneeInput';
import {
  assignedNeedsAssignee,
  assignmentChanges,
  assignmentOf,
  assignmentShape,
} from './assignment';
import { StatusInput } from './StatusInput';

const schema = z.object(assignmentShape).check(assignedNeedsAssignee);

interface Props {
  item: WorkItem;
  statuses: readonly WorkStatus[];
  /** Who can be given this work, if not everyone in the unit. */
  people?: Load<Assignee[]>;
  /** If false, the assignee is asked for only when the chosen status needs one. */
  canAssign?: boolean;
  submitLabel?: string;
}

/** Who has a work item, and its status. */
export function AssignmentForm(props: Props) {
  const { item, statuses, canAssign = true, submitLabel = 'Update Task Details' } = props;
  const dispatch = useAppDispatch();
  const everyone = useOrgUsers();
  const people = props.people ?? everyone;
  const form = useZodForm(schema, assignmentOf(item));
  const { isDirty, errors, dirtyFields } = form.formState;
  const asksWho = canAssign || errors.username !== undefined || dirtyFields.username;

  async function save(values: z.output<typeof schema>) {
    const changes = assignmentChanges(item, values, people.data);
    if (Object.keys(changes).length === 0) return;
    await dispatch(updateWork({ item, changes, done: 'Work updated successfully' })).unwrap();
  }

  return (
    <Form form={form} label="Assignment" onSubmit={save}>
      <FieldGrid>
        {asksWho && <AssigneeInput people={people} item={item} />}
        <StatusInput item={item} statuses={statuses} />
      </FieldGrid>
      {isDirty && (
        <FormActions>
          <SubmitButton>{submitLabel}</SubmitButton>
        </FormActions>
      )}
    </Form>
  );
}
