import type { World } from '../world';
import { seedAdministration } from './administration';
import { seedArticles } from './content/seedArticles';
import { seedCourses } from './content/seedCourses';
import { seedSchemes } from './content/seedSchemes';
import { seedDailyWork } from './dailyWork';
import { seedFunding } from './funding';
import { seedPeople } from './people';
import { seedUnits } from './units';

/** Fills an empty sandbox with fictional data, dated relative to today. */
export function seedDemoData(world: World): void {
  seedUnits(world);
  seedPeople(world);
  seedAdministration(world);
  seedFunding(world);
  seedDailyWork(world);
  seedSchemes(world);
  seedArticles(world);
  seedCourses(world);
}
