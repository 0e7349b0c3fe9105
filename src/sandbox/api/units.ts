import { UNIT, type Unit } from '../records';
import { recordOf } from './call';
import type { Endpoint } from './endpoint';

const wrap = ({ markedForDeletion, ...data }: Unit) => ({
  data,
  markedForDeletion: markedForDeletion ?? false,
});

export const unitEndpoints: Endpoint[] = [
  { call: 'GET /orgunit/:id', answer: (call) => ({ data: wrap(recordOf(call, UNIT)) }) },
];
