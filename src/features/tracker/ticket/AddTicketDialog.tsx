import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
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

/**
 * Creates the ticket, then uploads its files with the form removed, so a retry cannot duplicate it.
 */
export default function AddTicketDialog({ type, onCreated, onClose, ...tags }: Props) {
  const dispatch = useAppDispatch();
  const people = useOrgUsers();
  const form = useZodForm(ticketSchema, ticketValues({ ...tags, ...UNASSIGNED }));
  const uploads = useUploads(onClose);
  const [isCreated, setIsCreated] = useState(false);
  const { isDirty, isSubmitting } = form.formState;

  async function create(values: TicketValues) {
    const fields = { ...values, ...pickedAssignee(values.username, people.data), type };
    const done = t`Ticket created successfully`;
    const { identifier } = await dispatch(createWork({ fields, done })).unwrap();
    setIsCreated(true);
    onCreated({ ...fields, identifier });
    await uploads.start({ workId: identifier });
  }

  if (isCreated) {
    const isSending = uploads.files.some(({ state }) => state === 'sending');
    return (
      <Dialog key="files" open>
        <DialogTitle>
          <Trans>Attaching files</Trans>
        </DialogTitle>
        <DialogContent>
          <DialogContentText sx={{ mb: 2 }}>
            <Trans>The ticket is saved, and stays whatever happens to its files.</Trans>
          </DialogContentText>
          <UploadList uploads={uploads} />
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" onClick={onClose}>
            {isSending ? t`Skip the rest` : t`Close`}
          </Button>
        </DialogActions>
      </Dialog>
    );
  }

  return (
    <Dialog open onClose={isDirty || uploads.files.length > 0 ? undefined : onClose}>
      <DialogTitle>
        <Trans>Add ticket</Trans>
      </DialogTitle>
      <DialogContent>
        <Form form={form} label={t`Add ticket`} onSubmit={create}>
          <TicketTextFields />
          <FieldGrid>
            <TicketPlanningFields />
            <AssigneeInput people={people} />
          </FieldGrid>
          <FileDrop
            name="files"
            label={t`Attachments`}
            chooseLabel={t`Choose files`}
            onFiles={uploads.add}
          />
          <UploadList uploads={uploads} />
          <FormActions>
            <Button variant="outlined" disabled={isSubmitting} onClick={onClose}>
              <Trans>Cancel</Trans>
            </Button>
            <SubmitButton>
              <Trans>Create ticket</Trans>
            </SubmitButton>
          </FormActions>
        </Form>
      </DialogContent>
    </Dialog>
  );
}
