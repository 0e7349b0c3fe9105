import type { DragStart, DragUpdate } from '@hello-pangea/dnd';
import { msg, t } from '@lingui/core/macro';
import { describeStatus } from '@/resources/work/workStatus';
import { NO_STATUS } from './arrangeLanes';

export const DRAG_INSTRUCTIONS = msg`Press Enter to open. To move, press Space, then the left or right arrow, then Space again. Escape cancels.`;

const nameOf = ({ droppableId }: DragStart['source']) =>
  describeStatus({ status: droppableId === NO_STATUS ? '' : droppableId }).label;

/** Screen reader messages. The library's defaults would read out the lanes' ids. */
export const announcements = {
  lifted: ({ source }: DragStart) => t`Picked up from ${{ status: nameOf(source) }}.`,
  over: ({ destination }: DragUpdate) =>
    destination ? t`Over ${{ status: nameOf(destination) }}.` : t`Over no status.`,
  dropped: ({ source, destination }: DragUpdate) =>
    destination && destination.droppableId !== source.droppableId
      ? t`Moved to ${{ status: nameOf(destination) }}.`
      : t`Left in ${{ status: nameOf(source) }}.`,
};
