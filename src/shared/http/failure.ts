/** Just past the gateway's own 29 s, so that its answer arrives first. */
export const TIMEOUT_MS = 30_000;

export type FailureKind =
  | 'offline'
  | 'timeout'
  | 'signedOut'
  | 'forbidden'
  | 'notFound'
  | 'refused'
  | 'unavailable'
  | 'busy'
  | 'malformed'
  | 'cancelled'
  | 'unexpected';

/** The one shape of a failed call, plain enough to keep in the store. */
export interface Failure {
  kind: FailureKind;
  /** Fit to show to the user. */
  message: string;
}

const MESSAGES: Record<FailureKind, string> = {
  offline: 'The server cannot be reached. Check your connection and try again.',
  timeout: 'The server took too long to answer. Try again.',
  signedOut: 'Your sign-in has expired. Log in again to continue.',
  forbidden: 'You do not have access to this.',
  notFound: 'This no longer exists.',
  refused: 'The server refused the request.',
  unavailable: 'The server is having trouble. Try again in a moment.',
  busy: 'The server is busy. Wait a minute, then try again.',
  malformed: 'Fetched data is not in the expected structure.',
  cancelled: 'Cancelled.',
  unexpected: 'An error occurred. Please try again later.',
};

export class ApiError extends Error implements Failure {
  constructor(
    readonly kind: FailureKind,
    message = MESSAGES[kind],
  ) {
    super(message);
  }
}

export function kindOfStatus(status: number): FailureKind {
  if (status === 401) return 'signedOut';
  if (status === 403) return 'forbidden';
  if (status === 404) return 'notFound';
  if (status === 504) return 'timeout';
  if (status === 429) return 'busy';
  return status >= 500 ? 'unavailable' : 'refused';
}

/** Whether a write that failed like this may have been carried out all the same. */
export const mayHaveLanded = ({ kind }: Failure): boolean =>
  ['offline', 'timeout', 'unavailable', 'malformed'].includes(kind);

/** Reads whatever was thrown: an `ApiError`, a thunk's rejection, or any other error. */
export function toFailure(error: unknown): Failure {
  const { kind = 'unexpected', message } = Object(error) as Partial<Failure>;
  return { kind, message: message || MESSAGES[kind] };
}
