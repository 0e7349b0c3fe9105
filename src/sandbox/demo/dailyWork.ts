import type { World } from '../world';

const STEPS: ((world: World) => void)[] = [];

export function seedDailyWork(world: World): void {
  for (const seed of STEPS) seed(world);
}
