import type { UnitRoute } from './route';

export const workRoutes: UnitRoute[] = [];
