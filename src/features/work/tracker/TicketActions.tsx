import Add from '@mui/icons-material/Add';
import TableRowsOutlined from '@mui/icons-material/TableRowsOutlined';
import ViewKanbanOutlined from '@mui/icons-material/ViewKanbanOutlined';
import { Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { useTicketFilter } from './useTicketFilter';
import { useTicketView, type TicketView } from './useTicketView';

const AddTicketDialog = lazy(() => import('../ticket/AddTicketDialog'));

/** The choice of list or board, and the button that adds a ticket to the project or sprint in view. */
export function TicketActions({ addLabel = 'Add Ticket' }: { addLabel?: string }) {
  const filter = useTicketFilter();
  const [view, setView] = useTicketView();
  const [isAdding, setIsAdding] = useState(false);

  return (
    <>
      <ToggleButtonGroup
        exclusive
        size="small"
        aria-label="View"
        value={view}
        onChange={(_, next: TicketView | null) => next && setView(next)}
        sx={{ bgcolor: 'background.paper', '& > button': { gap: 0.75, px: 1.25, py: 0.5 } }}
      >
        <ToggleButton value="list">
          <TableRowsOutlined fontSize="small" /> List
        </ToggleButton>
        <ToggleButton value="board">
          <ViewKanbanOutlined fontSize="small" /> Board
        </ToggleButton>
      </ToggleButtonGroup>
      <Button variant="contained" startIcon={<Add />} onClick={() => setIsAdding(true)}>
        {addLabel}
      </Button>
      <Suspense>
        {isAdding && <AddTicketDialog {...filter} onClose={() => setIsAdding(false)} />}
      </Suspense>
    </>
  );
}
