import type { World } from '../world';
import { DEMO_LOANS } from './loans';
import { seedMeetings } from './meetings';
import { seedRequest } from './requests';

export function seedFunding(world: World): void {
  for (const loan of DEMO_LOANS) seedRequest(world, loan);
  seedMeetings(world);
}
