import { importIdentity } from '@/session/loadIdentity';
import { importAxios } from '@/shared/http/transport';
import { paths } from '@/shared/paths/paths';
import { loadUnitCode } from '../router/createRoutes';
import { accountRoutes } from '../routes/accountRoutes';
import { defaultUnitRoutes } from '../routes/adminRoutes';
import { publicRoutes } from '../routes/publicRoutes';
import type { Route } from '../routes/route';
import { unitRoutes } from '../routes/unitRoutes';

const PRERENDERED: Partial<Record<string, string>> = {
  [paths.landing]: 'landing',
  [paths.login()]: 'login',
};

const SIGNED_IN = [importIdentity, importAxios];
const IN_UNIT = [loadUnitCode, ...SIGNED_IN];

/** A single word may be a unit's id or a mistake, so `RequireSignIn` decides where it leads. */
const BARE_NAME = '/:ouid/';

const describe = (prefix: string, shared: (() => Promise<unknown>)[]) => (route: Route) => {
  const path = prefix + route.path;
  const segments = path.split('/').filter(Boolean);
  const isParameter = (segment: string) => segment.startsWith(':');
  return {
    path,
    pattern: `^${segments.map((one) => (isParameter(one) ? '/[^/]+' : `/${one}`)).join('')}/*$`,
    parameters: segments.filter(isParameter).length,
    asksForLogin: (shared.length > 0 && path !== BARE_NAME) || undefined,
    prerendered: PRERENDERED[path],
    imports: [...shared, route.frame ?? [], route.page].flat(),
  };
};

/** Every route with the imports that it needs. As in the router, a word wins over a parameter. */
export const listRoutes = () =>
  [
    ...publicRoutes.map(describe('', [])),
    ...accountRoutes.map(describe('', SIGNED_IN)),
    ...defaultUnitRoutes.map(describe('', IN_UNIT)),
    ...unitRoutes.map(describe(BARE_NAME, IN_UNIT)),
  ].sort((a, b) => a.parameters - b.parameters);
