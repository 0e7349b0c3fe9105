import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Add from '@mui/icons-material/Add';
import TableRowsOutlined from '@mui/icons-material/TableRowsOutlined';
import ViewKanbanOutlined from '@mui/icons-material/ViewKanbanOutlined';
import { Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { Suspense, useState } from 'react';
import type { WorkItem } from '@/resources/work/workItem';
import { statusFromParam } from '@/resources/work/workStatus';
import { useUser } from '@/session/useUser';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { DialogLoadFailed } from '@/shared/ui/dialogs/DialogLoadFailed';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { paramsToShow } from '@/widgets/workQueue/paramsToShow';
import { ALL_TAB, useTab } from '@/widgets/workQueue/QueueTabs';
import { ANY_STATUS } from '@/widgets/workQueue/useQueue';
import { TICKET_TABS } from './ticketLists';
import { useTicketFilter } from './useTicketFilter';
import { useTicketView, type TicketView } from './useTicketView';

const AddTicketDialog = lazyWithFallback(
  () => import('./ticket/AddTicketDialog'),
  DialogLoadFailed,
);

/** The list/board toggle, and the button that adds a ticket to the current project or sprint. */
export function TicketActions() {
  const filter = useTicketFilter();
  const [view, setView] = useTicketView();
  const [isAdding, setIsAdding] = useState(false);
  const [params, changeParams] = useQueryParams();
  const { tab } = useTab(TICKET_TABS.length);
  const { username } = useUser();

  function bringIntoView(ticket: WorkItem) {
    const showsEveryTicket =
      tab === ALL_TAB &&
      (view === 'board' || statusFromParam(params.get('allStatus'), [ANY_STATUS]));
    if (!showsEveryTicket) changeParams(paramsToShow(ticket, username));
  }

  return (
    <>
      <ToggleButtonGroup
        exclusive
        size="small"
        aria-label={t`View`}
        value={view}
        onChange={(_, next: TicketView | null) => next && setView(next)}
        sx={{ bgcolor: 'background.paper', '& > button': { gap: 0.75, px: 1.25, py: 0.5 } }}
      >
        <ToggleButton value="list">
          <TableRowsOutlined fontSize="small" /> <Trans>List</Trans>
        </ToggleButton>
        <ToggleButton value="board">
          <ViewKanbanOutlined fontSize="small" /> <Trans>Board</Trans>
        </ToggleButton>
      </ToggleButtonGroup>
      <Button variant="contained" startIcon={<Add />} onClick={() => setIsAdding(true)}>
        <Trans>Add ticket</Trans>
      </Button>
      <Suspense>
        {isAdding && (
          <AddTicketDialog
            {...filter}
            onCreated={bringIntoView}
            onClose={() => setIsAdding(false)}
          />
        )}
      </Suspense>
    </>
  );
}
