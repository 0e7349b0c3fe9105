import { Droppable } from '@hello-pangea/dnd';
import { Trans } from '@lingui/react/macro';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { formatNumber } from '@/domain/numbers';
import type { WorkItem } from '@/resources/work/workItem';
import { describeStatus } from '@/resources/work/workStatus';
import { WorkStatusChip } from '@/widgets/workChips/WorkStatusChip';
import { NO_STATUS } from './arrangeLanes';
import { TicketCard } from './TicketCard';

/** Dragging measures every card, so a lane renders only this many until the user asks for more. */
const CARDS_AT_ONCE = 15;

interface Props {
  status: string;
  cards: WorkItem[];
  /** False for a status that existing tickets have but that cards cannot be moved to. */
  isTarget: boolean;
  onOpen: (identifier: string) => void;
}

export function Lane({ status, cards, isTarget, onOpen }: Props) {
  const [limit, setLimit] = useState(CARDS_AT_ONCE);
  const item = { status: status === NO_STATUS ? '' : status };
  const { label } = describeStatus(item);

  return (
    <Stack
      component="section"
      aria-label={label}
      sx={{ flex: '1 0 200px', minWidth: 0, p: 1, borderRadius: 1.25, bgcolor: 'action.hover' }}
    >
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center', p: 0.5, mb: 1 }}>
        <Box sx={{ display: 'flex', borderRadius: '6px', bgcolor: 'background.paper' }}>
          <WorkStatusChip item={item} />
        </Box>
        <Typography variant="body2" color="textSecondary">
          {formatNumber(cards.length)}
        </Typography>
      </Stack>
      <Droppable droppableId={status} isDropDisabled={!isTarget}>
        {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
          <Box
            ref={innerRef}
            {...droppableProps}
            sx={{
              flex: 1,
              minHeight: 160,
              borderRadius: 1,
              bgcolor: isDraggingOver ? 'action.selected' : undefined,
            }}
          >
            {cards.slice(0, limit).map((ticket, index) => (
              <TicketCard key={ticket.identifier} ticket={ticket} index={index} onOpen={onOpen} />
            ))}
            {placeholder}
          </Box>
        )}
      </Droppable>
      {cards.length > limit && (
        <Button size="small" onClick={() => setLimit(limit + CARDS_AT_ONCE)}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </Stack>
  );
}
