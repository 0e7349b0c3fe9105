import { matchPath, matchRoutes } from 'react-router-dom';
import { expect, test } from 'vitest';
import { listRoutes } from '@/app/build/listRoutes';
import { accountRoutes } from '@/app/routes/accountRoutes';
import { defaultUnitRoutes } from '@/app/routes/adminRoutes';
import { publicRoutes } from '@/app/routes/publicRoutes';
import { unitRoutes } from '@/app/routes/unitRoutes';
import { OTHER_PAGES, UNIT_PAGES } from '../e2e/support/accessTable';
import { VISITS } from '../e2e/support/visits';

const missingFrom = (table, routes) =>
  routes
    .map(({ path }) => path)
    .filter(
      (pattern) =>
        !table.some(({ paths }) =>
          paths.some((path) => matchPath(`/${pattern}`, `/${path}`.replace('//', '/'))),
        ),
    );

test('the browser’s access table names every route but the two error pages', () => {
  expect(missingFrom(UNIT_PAGES, unitRoutes)).toEqual([]);
  expect(
    missingFrom(OTHER_PAGES, [...publicRoutes, ...accountRoutes, ...defaultUnitRoutes]),
  ).toEqual(['/404', '/permission-error']);
});

test('the sweeps for faults and accessibility visit every route', () => {
  const routes = [
    ...[...publicRoutes, ...accountRoutes, ...defaultUnitRoutes].map(({ path }) => ({ path })),
    ...unitRoutes.map(({ path }) => ({ path: `/:ouid/${path}` })),
  ];
  const visited = VISITS.map(({ address }) => matchRoutes(routes, address)?.[0].route);
  expect(routes.filter((route) => !visited.includes(route))).toEqual([]);
});

test('the first script finds the same route for an address as the router does', () => {
  const routes = listRoutes();
  const visited = VISITS.map(({ address }) => new URL(address, location.origin).pathname);
  for (const address of [...visited, '/LOGIN/', '/system/user-home', '/a/b/c/d/e/f/g']) {
    const found = routes.find(({ pattern }) => new RegExp(pattern, 'i').test(address));
    expect(found?.path, address).toBe(matchRoutes(routes, address)?.[0].route.path);
  }
});
