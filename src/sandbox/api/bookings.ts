import type { Endpoint } from './endpoint';

export const bookingEndpoints: Endpoint[] = [];
