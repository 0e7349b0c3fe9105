import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button } from '@mui/material';
import { useLocation } from 'react-router-dom';
import { assigneeName, type WorkItem } from '@/resources/work/workItem';
import { useUser } from '@/session/useUser';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { paramsToShow } from '@/widgets/workQueue/paramsToShow';

/** The router state that the Add task page passes to the queue. */
export interface AfterAdding {
  added?: WorkItem;
}

/** Links to a task just added for someone else, since the queue opens on the user's own tasks. */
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
