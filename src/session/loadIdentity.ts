import { ApiError } from '@/shared/http/failure';

/** Amplify is a large download that a visitor who is not signed in does not need yet. */
export async function loadIdentity() {
  const identity = await import('./identity').catch(() => {
    throw new ApiError('offline', 'Sign-in could not load. Check your connection and reload.');
  });
  identity.configure();
  return identity;
}
