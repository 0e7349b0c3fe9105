import { intercept } from '../../support/backend';

/** Answers one of Cognito's operations ahead of the sandbox. */
export const interceptCognito = (operation, answer) =>
  intercept('POST /_sandbox/cognito', ({ request }) =>
    request.headers.get('x-amz-target').endsWith(`.${operation}`) ? answer() : undefined,
  );

export const refusal =
  (__type, message = '') =>
  () =>
    Response.json({ __type, message }, { status: 400 });
