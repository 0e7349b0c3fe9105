import type { World } from '../world';
import { seedInvestments } from './investments';
import { DEMO_LOANS } from './loans';
import { seedMeetings } from './meetings';
import { seedReports } from './reports';
import { seedRequest } from './requests';

export function seedFunding(world: World): void {
  for (const loan of DEMO_LOANS) seedRequest(world, loan);
  seedInvestments(world);
  seedReports(world);
  seedMeetings(world);
}
