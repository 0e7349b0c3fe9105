import type { WorkItem } from '@/resources/work/workItem';

/** The lane id for tickets with no status. A lane's id cannot be empty. */
export const NO_STATUS = '-';

/** Where a card was let go. */
export interface Drop {
  identifier: string;
  status: string;
  index: number;
}

/**
 * A lane for each of `statuses`, and one more for any other status that a ticket has. The backend
 * keeps no order, so without `drops` a moved card would jump away from where it was put.
 */
export function arrangeLanes(tickets: WorkItem[], statuses: readonly string[], drops: Drop[]) {
  const lanes = new Map<string, WorkItem[]>(statuses.map((status) => [status, []]));
  for (const ticket of tickets) {
    const status = ticket.status || NO_STATUS;
    const cards = lanes.get(status) ?? [];
    cards.push(ticket);
    lanes.set(status, cards);
  }
  for (const { identifier, status, index } of drops) {
    const cards = lanes.get(status) ?? [];
    const from = cards.findIndex((card) => card.identifier === identifier);
    if (from >= 0) cards.splice(index, 0, ...cards.splice(from, 1));
  }
  return [...lanes].map(([status, cards]) => ({ status, cards }));
}
