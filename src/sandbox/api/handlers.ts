import { http } from 'msw';
import { inMinimalMode } from '../minimal/minimalMode';
import type { World } from '../world';
import { appUserEndpoints } from './appUsers';
import { bookingEndpoints } from './bookings';
import { configEndpoints } from './config';
import { courseEndpoints } from './courses';
import { documentEndpoints } from './documents';
import { toHandler } from './endpoint';
import { notificationEndpoints } from './notifications';
import { orgUserEndpoints } from './orgUsers';
import { paymentEndpoints } from './payments';
import { postEndpoints } from './posts';
import { productEndpoints } from './products';
import { profileEndpoints } from './profiles';
import { notInTheApi } from './refusal';
import { reportEndpoints } from './reports';
import { tagEndpoints } from './tags';
import { teamEndpoints } from './teams';
import { teamUserEndpoints } from './teamUsers';
import { unitEndpoints } from './units';
import { workEndpoints } from './work';
import { worklineEndpoints } from './worklines';
import { workOrderEndpoints } from './workOrders';

const ENDPOINTS = [
  ...appUserEndpoints,
  ...bookingEndpoints,
  ...configEndpoints,
  ...courseEndpoints,
  ...documentEndpoints,
  ...notificationEndpoints,
  ...orgUserEndpoints,
  ...paymentEndpoints,
  ...postEndpoints,
  ...productEndpoints,
  ...profileEndpoints,
  ...reportEndpoints,
  ...tagEndpoints,
  ...teamEndpoints,
  ...teamUserEndpoints,
  ...unitEndpoints,
  ...workEndpoints,
  ...worklineEndpoints,
  ...workOrderEndpoints,
];

export const apiHandlers = (world: World, minimal: boolean) => [
  ...ENDPOINTS.map((endpoint) => toHandler(world, minimal ? inMinimalMode(endpoint) : endpoint)),
  http.all(/\/_sandbox\/(api|courses|dpr)\b/, () => notInTheApi().toResponse()),
];
