import Check from '@mui/icons-material/Check';
import { Button } from '@mui/material';
import { useState } from 'react';
import type { WorkItem } from '@/resources/work/workItem';
import { updateWork } from '@/resources/work/workSlice';
import { useAppDispatch } from '@/shared/store/hooks';
import { useAction } from '@/shared/ui/useAction';
import { RejectDialog } from './RejectDialog';

/** Approve and Reject, for as long as the item is not closed. */
export function DecisionButtons({ item }: { item: WorkItem }) {
  const dispatch = useAppDispatch();
  const [isRejecting, setIsRejecting] = useState(false);

  const decide = (chosenAction: 'APPROVED' | 'REJECTED', done: string) =>
    dispatch(updateWork({ item, changes: { status: 'CLOSED', chosenAction }, done })).unwrap();
  const approve = useAction(() => decide('APPROVED', 'Request approved'));

  return (
    <>
      {item.status !== 'CLOSED' && (
        <>
          <Button
            variant="outlined"
            color="error"
            disabled={approve.pending}
            onClick={() => setIsRejecting(true)}
          >
            Reject
          </Button>
          <Button
            variant="contained"
            startIcon={<Check />}
            loading={approve.pending}
            onClick={() => approve.run()}
          >
            Approve
          </Button>
        </>
      )}
      {isRejecting && (
        <RejectDialog
          item={item}
          onReject={() => decide('REJECTED', 'Request rejected')}
          onClose={() => setIsRejecting(false)}
        />
      )}
    </>
  );
}
