import { Draggable } from '@hello-pangea/dnd';
import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import { Paper, styled, Typography } from '@mui/material';
import { memo } from 'react';
import { assigneeName, type WorkItem } from '@/resources/work/workItem';
import { PersonAvatar } from '@/shared/ui/display/PersonAvatar';
import { DueDate } from '@/widgets/workChips/DueDate';
import { PriorityChip } from '@/widgets/workChips/PriorityChip';

const Card = styled(Paper)(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: theme.spacing(0.75),
  marginBottom: theme.spacing(1),
  padding: theme.spacing(1.25),
  '&:hover': { borderColor: theme.vars?.palette.text.disabled },
}));

const Line = styled('div')(({ theme }) => ({
  display: 'flex',
  alignItems: 'center',
  gap: theme.spacing(1),
  '&:empty': { display: 'none' },
}));

interface Props {
  ticket: WorkItem;
  index: number;
  onOpen: (identifier: string) => void;
}

export const TicketCard = memo(function TicketCard({ ticket, index, onOpen }: Props) {
  useLingui();
  const { identifier, title, primaryTag, secondaryTag } = ticket;
  const tags = [primaryTag, secondaryTag].filter(Boolean).join(' · ');
  const assignee = assigneeName(ticket);

  return (
    <Draggable draggableId={identifier} index={index}>
      {({ innerRef, draggableProps, dragHandleProps }, { isDragging }) => (
        <Card
          ref={innerRef}
          {...draggableProps}
          {...dragHandleProps}
          sx={isDragging ? { boxShadow: 4 } : undefined}
          // The library marks the click that ends a drag as prevented.
          onClick={(event) => !event.defaultPrevented && onOpen(identifier)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || isDragging) return;
            event.preventDefault();
            onOpen(identifier);
          }}
        >
          <Typography variant="subtitle1">{title || t`Untitled`}</Typography>
          {tags && (
            <Typography variant="caption" color="textSecondary" noWrap>
              {tags}
            </Typography>
          )}
          <Line>
            <PriorityChip item={ticket} />
            {assignee && (
              <>
                <PersonAvatar name={assignee} size={22} />
                <Typography variant="caption" color="textSecondary" noWrap>
                  {assignee}
                </Typography>
              </>
            )}
          </Line>
          <DueDate item={ticket} />
        </Card>
      )}
    </Draggable>
  );
});
