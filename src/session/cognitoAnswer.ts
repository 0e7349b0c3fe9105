import { ApiError, kindOfStatus, TIMEOUT_MS } from '@/shared/http/failure';

export const isNamed = (error: unknown, ...names: string[]) =>
  error instanceof Error && names.includes(error.name);

/** Cognito's own refusals are written for users, so they are passed on as they are. */
function explain(error: unknown): never {
  if (isNamed(error, 'NetworkError')) throw new ApiError('offline');
  if (isNamed(error, 'SyntaxError')) throw new ApiError('malformed');
  if (!(error instanceof Error)) throw error;
  const status = (error as { metadata?: { httpStatusCode?: number } }).metadata?.httpStatusCode;
  if (status && isNamed(error, 'UnknownError')) throw new ApiError(kindOfStatus(status));
  throw Object.assign(new ApiError('refused', error.message), { name: error.name });
}

/** The outcome of one of Amplify's calls, which have no time limit of their own. */
export function answerTo<Answer>(call: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ApiError('timeout')), TIMEOUT_MS);
    void call
      .catch(explain)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
