import { TIMEOUT_MS } from '@/shared/http/failure';

/**
 * Every request that the check makes to the APIs or the file store, so none can be a write.
 * Resolves with nothing when no answer comes. A redirect is not followed, since it would take the token along.
 */
export const request = (method: 'GET' | 'OPTIONS', url: string, headers: Record<string, string>) =>
  fetch(url, {
    method,
    headers,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
