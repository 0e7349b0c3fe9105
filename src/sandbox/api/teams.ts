import type { Endpoint } from './endpoint';

export const teamEndpoints: Endpoint[] = [];
