import { fundingRoutes } from './fundingRoutes';
import { homeRoutes } from './homeRoutes';
import type { UnitRoute } from './route';

/**
 * Every page under `/:ouid`. Its router entry, guard, menu entry and title all derive from its row.
 * Within a menu group, entries keep this order.
 */
export const unitRoutes: UnitRoute[] = [...homeRoutes, ...fundingRoutes];
