import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { useOrgUsers } from '@/resources/orguser/orgUserSlice';
import { updateWork } from '@/resources/work/updateWork';
import type { WorkItem } from '@/resources/work/workItem';
import { TICKET_STATUSES } from '@/resources/work/workStatus';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { useEditForm } from '@/shared/form/useEditForm';
import { useAppDispatch } from '@/shared/store/hooks';
import { AssigneeInput } from '@/widgets/workDrawer/AssigneeInput';
import { withAssigneeName } from '@/widgets/workDrawer/assignment';
import { StatusInput } from '@/widgets/workDrawer/StatusInput';
import { TicketPlanningFields, TicketTextFields } from './TicketFields';
import { ticketSchema, ticketValues, type TicketValues } from './ticketForm';

export function TicketEditForm({ item }: { item: WorkItem }) {
  const dispatch = useAppDispatch();
  const people = useOrgUsers();
  const { form, toEdit } = useEditForm(ticketSchema, item, ticketValues);
  const [isEditingText, setIsEditingText] = useState(false);
  // The title and detail show as plain text until they are edited or one has a validation error.
  const { errors, isDirty } = form.formState;
  if (!isEditingText && (errors.title ?? errors.detail)) setIsEditingText(true);

  async function save(values: TicketValues) {
    const edit = withAssigneeName(toEdit(values), people.data);
    if (Object.keys(edit.changes).length > 0) {
      await dispatch(updateWork({ ...edit, done: t`Ticket updated successfully` })).unwrap();
    }
    setIsEditingText(false);
  }

  function discard() {
    form.reset(ticketValues(item), { keepDirtyValues: false });
    setIsEditingText(false);
  }

  return (
    <Form form={form} label={t`Ticket`} onSubmit={save}>
      {isEditingText ? (
        <TicketTextFields />
      ) : (
        <Stack direction="row" spacing={2} sx={{ alignItems: 'flex-start' }}>
          <Typography
            color={item.detail ? undefined : 'textSecondary'}
            sx={{ flex: 1, minWidth: 0, whiteSpace: 'pre-wrap' }}
          >
            {item.detail || t`No detail yet.`}
          </Typography>
          <Button size="small" onClick={() => setIsEditingText(true)}>
            <Trans>Edit text</Trans>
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
          <Button onClick={discard}>
            <Trans>Cancel</Trans>
          </Button>
          <SubmitButton>
            <Trans>Update ticket</Trans>
          </SubmitButton>
        </FormActions>
      )}
    </Form>
  );
}
