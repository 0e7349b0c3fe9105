import type { Endpoint } from './endpoint';

export const paymentEndpoints: Endpoint[] = [];
