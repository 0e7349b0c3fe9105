/** Ends a call with the backend's `{error}`, or with the gateway's `{message}`. */
export class Refusal extends Error {
  constructor(
    private readonly status: number,
    message: string,
    private readonly field: 'error' | 'message' = 'error',
  ) {
    super(message);
  }

  toResponse(): Response {
    return Response.json({ [this.field]: this.message }, { status: this.status });
  }
}

export const badRequest = (message: string) => new Refusal(400, message);
export const forbidden = (message = 'You do not have access to this.') => new Refusal(403, message);
export const notFound = (what: string) => new Refusal(404, `${what} not found.`);

export const unauthorized = () => new Refusal(401, 'Unauthorized', 'message');

/** What API Gateway answers for a call that is not part of the API. */
export const notInTheApi = () => new Refusal(403, 'Missing Authentication Token', 'message');
