import { ROOT_UNIT } from '../world';
import type { Call } from './call';
import { badRequest } from './refusal';

/** Anyone who is signed in may register and pay, but must address the platform's root to do so. */
export function requirePlatformRoot({ headers }: Call): void {
  if (headers.get('x-ouid') !== ROOT_UNIT) throw badRequest(`x-ouid must be ${ROOT_UNIT}.`);
}
