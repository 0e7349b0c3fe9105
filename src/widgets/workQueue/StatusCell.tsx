import { styled } from '@mui/material';
import type { WorkItem } from '@/resources/work/workItem';
import { CellText } from '@/shared/ui/table/CellText';
import { WorkStatusChip } from '@/widgets/workChips/WorkStatusChip';

const Note = styled('span')(({ theme }) => ({
  fontSize: theme.typography.body2.fontSize,
  color: theme.vars?.palette.text.secondary,
  [theme.breakpoints.down('sm')]: { display: 'none' },
}));

const Cell = styled('span')({ display: 'flex', alignItems: 'center', gap: 8, minWidth: 0 });

/** An item's status, followed by a short note about its assignee. */
export function StatusCell({ item, note }: { item: WorkItem; note: string }) {
  return (
    <Cell>
      <WorkStatusChip item={item} />
      <Note>
        <CellText>{note}</CellText>
      </Note>
    </Cell>
  );
}
