import { randomUUID } from 'node:crypto';
import { saveTag } from '../api/tags';
import { WORKLINE } from '../api/worklines';
import type { World } from '../world';
import { daysAgo } from './dates';
import { usernameOf } from './people';
import { DISCUSSIONS, TICKETS, type DemoTicket } from './ticketTable';
import { createdIn, entriesByUnit, seedWork, type StaffedUnit } from './work';

/** The last, the current and the next, each with the last day of the tickets that it holds. */
const SPRINTS = [
  { name: 'Sprint 11', endsInDays: -7 },
  { name: 'Sprint 12', endsInDays: 7 },
  { name: 'Sprint 13', endsInDays: 21 },
];

const sprintOf = ([, , dueInDays]: DemoTicket) =>
  SPRINTS.find(({ endsInDays }) => (dueInDays ?? Infinity) <= endsInDays)?.name;

function seedTicket(
  world: World,
  ouid: StaffedUnit,
  project: string,
  ticket: DemoTicket,
  age: number,
) {
  const [title, priority, dueInDays, status, assignee] = ticket;
  const [detail, ...comments] = DISCUSSIONS[title] ?? [''];
  const { identifier: workId } = seedWork(world, ouid, {
    type: 'Ticket',
    title,
    detail,
    primaryTag: project,
    secondaryTag: sprintOf(ticket),
    priority: `P${priority}`,
    dueDate: dueInDays === null ? '' : daysAgo(-dueInDays).slice(0, 10),
    status,
    assignee,
    age,
  });
  for (const [index, [author, comment]] of comments.entries()) {
    const created = { createdBy: usernameOf(author), createdDate: daysAgo(age / (index + 2)) };
    const line = { identifier: randomUUID(), workId, type: 'comment', comment, ...created };
    world.db.put(WORKLINE, line.identifier, line, [ouid]);
  }
}

export function seedTickets(world: World): void {
  for (const [ouid, projects] of entriesByUnit(TICKETS)) {
    const seedTag = (identifier: string, type: string) =>
      saveTag(world, ouid, { identifier, type, status: 'active', ...createdIn(ouid, 45) });

    const used = Object.values(projects).flat().map(sprintOf);
    for (const { name } of SPRINTS) if (used.includes(name)) seedTag(name, 'secondaryTag');

    for (const [project, tickets] of Object.entries(projects)) {
      seedTag(project, 'primaryTag');
      for (const [index, ticket] of tickets.entries()) {
        const daysOverdue = Math.max(0, -(ticket[2] ?? 0));
        seedTicket(world, ouid, project, ticket, 1 + index + daysOverdue);
      }
    }
  }
}
