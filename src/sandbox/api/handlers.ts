import { http } from 'msw';
import type { World } from '../world';
import { configEndpoints } from './config';
import { documentEndpoints } from './documents';
import { toHandler } from './endpoint';
import { notificationEndpoints } from './notifications';
import { orgUserEndpoints } from './orgUsers';
import { profileEndpoints } from './profiles';
import { notInTheApi } from './refusal';
import { unitEndpoints } from './units';
import { workEndpoints } from './work';
import { worklineEndpoints } from './worklines';
import { workOrderEndpoints } from './workOrders';

const ENDPOINTS = [
  ...configEndpoints,
  ...documentEndpoints,
  ...notificationEndpoints,
  ...orgUserEndpoints,
  ...profileEndpoints,
  ...unitEndpoints,
  ...workEndpoints,
  ...worklineEndpoints,
  ...workOrderEndpoints,
];

export const apiHandlers = (world: World) => [
  ...ENDPOINTS.map((endpoint) => toHandler(world, endpoint)),
  http.all(/\/_sandbox\/(api|courses|dpr)\b/, () => notInTheApi().toResponse()),
];
