import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { useOrgUsers } from '@/resources/orguser/orgUserSlice';
import type { WorkChanges, WorkItem } from '@/resources/work/workItem';
import { updateWork } from '@/resources/work/workSlice';
import { TICKET_STATUSES } from '@/resources/work/workStatus';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import { AssigneeInput } from '../drawer/AssigneeInput';
import { assignmentChanges } from '../drawer/assignment';
import { StatusInput } from '../drawer/StatusInput';
import { TicketPlanningFields, TicketTextFields } from './TicketFields';
import { ticketSchema, ticketValues, type TicketValues } from './ticketForm';

const OWN_FIELDS = [
  'title',
  'detail',
  'primaryTag',
  'secondaryTag',
  'dueDate',
  'priority',
] as const;

export function TicketEditForm({ item }: { item: WorkItem }) {
  const dispatch = useAppDispatch();
  const people = useOrgUsers();
  const saved = ticketValues(item);
  const form = useZodForm(ticketSchema, saved);
  const [isEditingText, setIsEditingText] = useState(false);
  // The title and detail are shown as text until they are edited, or until one of them is at fault.
  const { errors, isDirty } = form.formState;
  if (!isEditingText && (errors.title ?? errors.detail)) setIsEditingText(true);

  async function save(values: TicketValues) {
    const changes: WorkChanges = assignmentChanges(item, values, people.data);
    for (const field of OWN_FIELDS) {
      if (values[field] !== saved[field]) changes[field] = values[field];
    }
    if (Object.keys(changes).length > 0) {
      await dispatch(updateWork({ item, changes, done: 'Ticket updated successfully' })).unwrap();
    }
    setIsEditingText(false);
  }

  function discard() {
    form.reset(saved, { keepDirtyValues: false });
    setIsEditingText(false);
  }

  return (
    <Form form={form} label="Ticket" onSubmit={save}>
      {isEditingText ? (
        <TicketTextFields />
      ) : (
        <Stack direction="row" spacing={2} sx={{ alignItems: 'flex-start' }}>
          <Typography
            color={item.detail ? undefined : 'textSecondary'}
            sx={{ flex: 1, minWidth: 0, whiteSpace: 'pre-wrap' }}
          >
            {item.detail || 'No detail yet.'}
          </Typography>
          <Button size="small" onClick={() => setIsEditingText(true)}>
            Edit text
          </Button>
        </Stack>
      )}
      <FieldGrid>
        <AssigneeInput people={people} item={item} />
        <StatusInput item={item} statuses={TICKET_STATUSES} />
        <TicketPlanningFields />
      </FieldGrid>
      {(isDirty || isEditingText) && (
        <FormActions>
          <Button onClick={discard}>Cancel</Button>
          <SubmitButton>Update Ticket</SubmitButton>
        </FormActions>
      )}
    </Form>
  );
}
