import { styled } from '@mui/material';
import type { WorkItem } from '@/resources/work/workItem';
import { WorkStatusChip } from '@/resources/work/WorkStatusChip';

const Note = styled('span')(({ theme }) => ({
  ...theme.typography.body2,
  marginLeft: theme.spacing(1),
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  color: theme.vars?.palette.text.secondary,
  [theme.breakpoints.down('sm')]: { display: 'none' },
}));

/** An item's status, and after it a word on who has the item. */
export function StatusCell({ item, note }: { item: WorkItem; note: string }) {
  return (
    <>
      <WorkStatusChip item={item} />
      <Note>{note}</Note>
    </>
  );
}
