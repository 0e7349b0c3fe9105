import type { Endpoint } from './endpoint';

export const reportEndpoints: Endpoint[] = [];
