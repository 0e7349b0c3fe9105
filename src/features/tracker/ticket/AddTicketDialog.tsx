import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
} from '@mui/material';
import { useState } from 'react';
import { useUploads } from '@/resources/document/useUploads';
import { useOrgUsers } from '@/resources/orguser/orgUserSlice';
import type { WorkFilter, WorkItem } from '@/resources/work/workItem';
import { createWork } from '@/resources/work/workSlice';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { FileDrop } from '@/shared/form/FileDrop';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import { UploadList } from '@/widgets/files/UploadList';
import { AssigneeInput } from '@/widgets/workDrawer/AssigneeInput';
import { pickedAssignee, UNASSIGNED } from '@/widgets/workDrawer/assignment';
import { TicketPlanningFields, TicketTextFields } from './TicketFields';
import { ticketSchema, ticketValues, type TicketValues } from './ticketForm';

interface Props extends Pick<WorkFilter, 'type' | 'primaryTag' | 'secondaryTag'> {
  onCreated: (ticket: WorkItem) => void;
  onClose: () => void;
}

/** Creates the ticket, then its files. The form is gone by then, so no retry can make a second. */
export default function AddTicketDialog({ type, onCreated, onClose, ...tags }: Props) {
  const dispatch = useAppDispatch();
  const people = useOrgUsers();
  const form = useZodForm(ticketSchema, ticketValues({ ...tags, ...UNASSIGNED }));
  const uploads = useUploads(onClose);
  const [isCreated, setIsCreated] = useState(false);
  const { isDirty, isSubmitting } = form.formState;

  async function create(values: TicketValues) {
    const fields = { ...values, ...pickedAssignee(values.username, people.data), type };
    const done = 'Ticket created successfully';
    const { identifier } = await dispatch(createWork({ fields, done })).unwrap();
    setIsCreated(true);
    onCreated({ ...fields, identifier });
    await uploads.start({ workId: identifier });
  }

  if (isCreated) {
    const isSending = uploads.files.some(({ state }) => state === 'sending');
    return (
      <Dialog key="files" open>
        <DialogTitle>Attaching files</DialogTitle>
        <DialogContent>
          <DialogContentText sx={{ mb: 2 }}>
            The ticket is saved, and stays whatever happens to its files.
          </DialogContentText>
          <UploadList uploads={uploads} />
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" onClick={onClose}>
            {isSending ? 'Skip the rest' : 'Close'}
          </Button>
        </DialogActions>
      </Dialog>
    );
  }

  return (
    <Dialog open onClose={isDirty || uploads.files.length > 0 ? undefined : onClose}>
      <DialogTitle>Add ticket</DialogTitle>
      <DialogContent>
        <Form form={form} label="Add ticket" onSubmit={create}>
          <TicketTextFields />
          <FieldGrid>
            <TicketPlanningFields />
            <AssigneeInput people={people} />
          </FieldGrid>
          <FileDrop name="files" label="Attachments" onFiles={uploads.add} />
          <UploadList uploads={uploads} />
          <FormActions>
            <Button variant="outlined" disabled={isSubmitting} onClick={onClose}>
              Cancel
            </Button>
            <SubmitButton>Create ticket</SubmitButton>
          </FormActions>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
