import { t } from '@lingui/core/macro';
import { ApiError } from '@/shared/http/failure';
import { loadAxios } from '@/shared/http/transport';
import type * as Identity from './identity';

let identity: typeof Identity | undefined;

export const importIdentity = () => import('./identity');

/** Amplify is a large download that a visitor who is not signed in does not need yet. */
export async function loadIdentity() {
  // Calls to the backend follow a sign-in. If this fails, the first of them says so.
  loadAxios().catch(() => undefined);
  // Cached, because even a repeated `import()` can make its caller wait for the next frame.
  identity ??= await importIdentity().catch(() => {
    throw new ApiError('offline', t`Sign-in could not load. Check your connection and reload.`);
  });
  identity.configure();
  return identity;
}
