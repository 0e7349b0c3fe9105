import { DragDropContext, type DropResult } from '@hello-pangea/dnd';
import { Box } from '@mui/material';
import { useMemo, useState } from 'react';
import { translate } from '@/domain/i18n';
import { moveWork } from '@/resources/work/updateWork';
import type { WorkItem } from '@/resources/work/workItem';
import { useSelection } from '@/shared/paths/useSelection';
import { useAppDispatch } from '@/shared/store/hooks';
import { useTableView } from '@/shared/ui/table/useTableView';
import { TICKET_COLUMNS } from '../ticketLists';
import { announcements, DRAG_INSTRUCTIONS } from './announcements';
import { arrangeLanes, type Drop } from './arrangeLanes';
import { Lane } from './Lane';

interface Props {
  tickets: WorkItem[];
  statuses: readonly string[];
}

export function Lanes({ tickets, statuses }: Props) {
  const dispatch = useAppDispatch();

  const { open } = useSelection();
  const { rows } = useTableView(tickets, TICKET_COLUMNS);
  const [drops, setDrops] = useState<Drop[]>([]);
  // Optimistic moves: a card shows in its new lane before the backend confirms.
  const [unsaved, setUnsaved] = useState<Drop[]>([]);
  const shown = useMemo(() => {
    const moved = new Map(unsaved.map(({ identifier, status }) => [identifier, status]));
    return rows.map((row) =>
      moved.has(row.identifier) ? { ...row, status: moved.get(row.identifier) } : row,
    );
  }, [rows, unsaved]);
  const lanes = useMemo(() => arrangeLanes(shown, statuses, drops), [shown, statuses, drops]);

  async function move({ draggableId, source, destination }: DropResult) {
    const item = shown.find(({ identifier }) => identifier === draggableId);
    if (!item || !destination || destination.droppableId === source.droppableId) return;
    const { droppableId: status, index } = destination;
    const drop = { identifier: draggableId, status, index };
    setDrops([...drops, drop]);
    setUnsaved([...unsaved, drop]);
    await dispatch(moveWork({ original: item, changes: { status } }));
    setUnsaved((all) => all.filter((other) => other !== drop));
  }

  return (
    <DragDropContext
      dragHandleUsageInstructions={translate(DRAG_INSTRUCTIONS)}
      onDragStart={(start, { announce }) => announce(announcements.lifted(start))}
      onDragUpdate={(update, { announce }) => announce(announcements.over(update))}
      onDragEnd={(result, { announce }) => {
        announce(announcements.dropped(result));
        void move(result);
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
