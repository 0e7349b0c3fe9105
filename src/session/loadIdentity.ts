import { t } from '@lingui/core/macro';
import { ApiError } from '@/shared/http/failure';
import { loadAxios } from '@/shared/http/transport';
import type * as Tokens from './tokens';

let tokens: typeof Tokens | undefined;

export const importTokens = () => import('./tokens');

function explainFailure(): never {
  throw new ApiError('offline', t`Sign-in could not load. Check your connection and reload.`);
}

/** Amplify is a large download that a visitor who is not signed in does not need yet. */
export async function loadTokens() {
  // Calls to the backend follow a sign-in. If this fails, the first of them says so.
  loadAxios().catch(() => undefined);
  // Cached, because even a repeated `import()` can make its caller wait for the next frame.
  tokens ??= await importTokens().catch(explainFailure);
  tokens.configure();
  return tokens;
}

/** The rest of Amplify, which someone who is signed in already seldom needs. */
export async function loadIdentity() {
  const [identity] = await Promise.all([import('./identity').catch(explainFailure), loadTokens()]);
  return identity;
}
