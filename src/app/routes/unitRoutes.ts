import { adminRoutes } from './adminRoutes';
import { contentRoutes } from './contentRoutes';
import { fundingRoutes } from './fundingRoutes';
import { homeRoutes } from './homeRoutes';
import { meetingRoutes } from './meetingRoutes';
import type { UnitRoute } from './route';
import { workRoutes } from './workRoutes';

/**
 * Every page under `/:ouid`. Its router entry, guard, menu entry and title all derive from its row.
 * Within a menu group, entries keep this order.
 */
export const unitRoutes: UnitRoute[] = [
  ...homeRoutes,
  ...fundingRoutes,
  ...meetingRoutes,
  ...workRoutes,
  ...contentRoutes,
  ...adminRoutes,
];
