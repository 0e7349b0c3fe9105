import { CONFIG } from '../records';
import { pageOf } from './call';
import type { Endpoint } from './endpoint';

export const configEndpoints: Endpoint[] = [
  { call: 'GET /config', answer: (call) => pageOf(call, CONFIG) },
];
