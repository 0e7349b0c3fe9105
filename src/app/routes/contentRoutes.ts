import type { UnitRoute } from './route';

export const contentRoutes: UnitRoute[] = [];
