import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Typography } from '@mui/material';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { usePersonName } from '@/resources/orguser/usePersonName';
import { workTitle, type WorkItem } from '@/resources/work/workItem';
import { deleteWork } from '@/resources/work/workSlice';
import { useSelection } from '@/shared/paths/useSelection';
import { useAppDispatch } from '@/shared/store/hooks';
import { DeleteDialog } from '@/shared/ui/dialogs/DeleteDialog';
import { Comments } from '@/widgets/comments/Comments';
import { Attachments } from '@/widgets/files/Attachments';
import { WorkDrawer } from '@/widgets/workDrawer/WorkDrawer';
import { TicketEditForm } from './TicketEditForm';

function TicketFooter({ item }: { item: WorkItem }) {
  const dispatch = useAppDispatch();
  const selection = useSelection();
  const author = usePersonName()(item.createdBy);
  const [isDeleting, setIsDeleting] = useState(false);

  async function remove() {
    await dispatch(deleteWork(item.identifier)).unwrap();
    selection.close();
  }

  return (
    <>
      <Typography variant="body2" color="textSecondary" sx={{ flex: 1, alignSelf: 'center' }}>
        {author && t`Created by ${author}`}
      </Typography>
      <Button variant="outlined" color="error" onClick={() => setIsDeleting(true)}>
        <Trans>Delete ticket</Trans>
      </Button>
      {isDeleting && (
        <DeleteDialog onDelete={remove} onClose={() => setIsDeleting(false)}>
          <Trans>
            “{ph({ title: workTitle(item) })}” will be deleted for everyone. This cannot be undone.
          </Trans>
        </DeleteDialog>
      )}
    </>
  );
}

/** For what has to wait for the backend anyway. It is drawn once the ticket's form has been. */
function AfterForm({ children }: { children: ReactNode }) {
  return useDeferredValue(true, false) && children;
}

export default function TicketDrawer() {
  return (
    <WorkDrawer
      kind={t`Ticket`}
      actions={(item) => (
        <AfterForm>
          <TicketFooter item={item} />
        </AfterForm>
      )}
    >
      {(item) => (
        <>
          <TicketEditForm item={item} />
          <AfterForm>
            <Attachments workId={item.identifier} />
            <Comments item={item} />
          </AfterForm>
        </>
      )}
    </WorkDrawer>
  );
}
