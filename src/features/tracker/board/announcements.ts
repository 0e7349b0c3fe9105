import type { DragStart, DragUpdate } from '@hello-pangea/dnd';
import { describeStatus } from '@/resources/work/workStatus';

export const DRAG_INSTRUCTIONS =
  'Press Enter to open. To move, press Space, then the left or right arrow, then Space again. Escape cancels.';

const nameOf = ({ droppableId }: DragStart['source']) =>
  describeStatus({ status: droppableId }).label;

/** What a screen reader hears. The library's own words would read out the lanes' ids. */
export const announcements = {
  lifted: ({ source }: DragStart) => `Picked up from ${nameOf(source)}.`,
  over: ({ destination }: DragUpdate) =>
    destination ? `Over ${nameOf(destination)}.` : 'Over no status.',
  dropped: ({ source, destination }: DragUpdate) =>
    destination && destination.droppableId !== source.droppableId
      ? `Moved to ${nameOf(destination)}.`
      : `Left in ${nameOf(source)}.`,
};
