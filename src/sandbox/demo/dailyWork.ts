import type { World } from '../world';
import { seedDocuments } from './documents';
import { seedTeamsAndTasks } from './teams';
import { seedTickets } from './tickets';

export function seedDailyWork(world: World): void {
  seedTickets(world);
  seedTeamsAndTasks(world);
  seedDocuments(world);
}
