import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button } from '@mui/material';
import { useLocation } from 'react-router-dom';
import { assigneeName, type WorkItem } from '@/resources/work/workItem';
import { useUser } from '@/session/useUser';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { paramsToShow } from '@/widgets/workQueue/paramsToShow';

/** What the Add task page leaves in the history for the queue that it goes to. */
export interface AfterAdding {
  added?: WorkItem;
}

/** A queue opens on the user's own tasks. This leads to one that they have just added for others. */
export function AddedTaskNotice() {
  const added = (useLocation().state as AfterAdding | null)?.added;
  const [, changeParams] = useQueryParams();
  const { username } = useUser();
  if (!added || added.username === username) return null;

  const show = (
    <Button
      color="inherit"
      size="small"
      onClick={() => changeParams(paramsToShow(added, username))}
    >
      <Trans>Show it</Trans>
    </Button>
  );
  return (
    <Alert severity="info" role="status" action={show}>
      {added.username
        ? t`The new task is with ${{ name: assigneeName(added) }}, so it is not among yours.`
        : t`The new task is unassigned, so it is not among yours.`}
    </Alert>
  );
}
