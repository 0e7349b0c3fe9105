import { accountRoutes, publicRoutes } from './accountRoutes';
import { fundingRoutes } from './fundingRoutes';
import { homeRoutes } from './homeRoutes';
import type { UnitRoute } from './route';

const unitRoutes: UnitRoute[] = [...homeRoutes, ...fundingRoutes];

/** Every page. The router, its guards, the menus and the page titles all derive from this. */
export const routeTable = {
  /** Open to anyone. */
  public: publicRoutes,
  /** Need a sign-in, but no unit. */
  account: accountRoutes,
  /** Under `/:ouid`, inside the shell. Within a menu group, entries keep this order. */
  unit: unitRoutes,
};
