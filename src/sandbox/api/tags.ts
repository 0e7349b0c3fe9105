import type { Endpoint } from './endpoint';

export const tagEndpoints: Endpoint[] = [];
