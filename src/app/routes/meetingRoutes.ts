import type { UnitRoute } from './route';

export const meetingRoutes: UnitRoute[] = [];
