import { DragDropContext, type DropResult } from '@hello-pangea/dnd';
import { Box } from '@mui/material';
import { useMemo, useState } from 'react';
import { movingChanges } from '@/resources/work/transitions';
import type { WorkItem } from '@/resources/work/workItem';
import { moveWork } from '@/resources/work/workSlice';
import { useUser } from '@/session/useUser';
import { useSelection } from '@/shared/paths/useSelection';
import { useAppDispatch } from '@/shared/store/hooks';
import { useTableView } from '@/shared/ui/table/useTableView';
import { TICKET_COLUMNS } from '../tracker/ticketLists';
import { announcements, DRAG_INSTRUCTIONS } from './announcements';
import { arrangeLanes, type Drop } from './arrangeLanes';
import { Lane } from './Lane';

interface Props {
  tickets: WorkItem[];
  statuses: readonly string[];
}

export function Lanes({ tickets, statuses }: Props) {
  const dispatch = useAppDispatch();
  const me = useUser();
  const { open } = useSelection();
  const { rows } = useTableView(tickets, TICKET_COLUMNS);
  const [drops, setDrops] = useState<Drop[]>([]);
  const lanes = useMemo(() => arrangeLanes(rows, statuses, drops), [rows, statuses, drops]);

  function move({ draggableId, source, destination }: DropResult) {
    const item = rows.find(({ identifier }) => identifier === draggableId);
    if (!item || !destination || destination.droppableId === source.droppableId) return;
    const { droppableId: status, index } = destination;
    setDrops([...drops, { identifier: draggableId, status, index }]);
    void dispatch(moveWork({ item, changes: movingChanges(item, status, me) }));
  }

  return (
    <DragDropContext
      dragHandleUsageInstructions={DRAG_INSTRUCTIONS}
      onDragStart={(start, { announce }) => announce(announcements.lifted(start))}
      onDragUpdate={(update, { announce }) => announce(announcements.over(update))}
      onDragEnd={(result, { announce }) => {
        announce(announcements.dropped(result));
        move(result);
      }}
    >
      <Box sx={{ display: 'flex', gap: 1.5, overflowX: 'auto', pb: 1 }}>
        {lanes.map(({ status, cards }) => (
          <Lane
            key={status}
            status={status}
            cards={cards}
            isTarget={statuses.includes(status)}
            onOpen={open}
          />
        ))}
      </Box>
    </DragDropContext>
  );
}
