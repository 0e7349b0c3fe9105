import type { World } from '../world';
import { DEMO_LOANS } from './loans';
import { seedPeople } from './people';
import { seedRequest } from './requests';
import { seedUnits } from './units';

/** Fills an empty sandbox with fictional data, dated relative to today. */
export function seedDemoData(world: World): void {
  seedUnits(world);
  seedPeople(world);
  for (const loan of DEMO_LOANS) seedRequest(world, loan);
}
