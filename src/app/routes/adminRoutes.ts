import type { UnitRoute } from './route';

export const adminRoutes: UnitRoute[] = [];
