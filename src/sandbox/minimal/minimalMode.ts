// Minimal mode promises no more than the backend's documents do, and takes the less convenient
// reading of each open point. It changes answers only: both modes store the same records.
import type { Endpoint } from '../api/endpoint';
import { formatDifferences } from './formats';
import { policyDifferences } from './policies';
import { requestDifferences } from './requests';

/** In order: each works on the answer of those before it. */
const DIFFERENCES = [...requestDifferences, ...policyDifferences, ...formatDifferences];

export const inMinimalMode = (endpoint: Endpoint): Endpoint =>
  DIFFERENCES.reduce((changed, difference) => difference(changed), endpoint);
