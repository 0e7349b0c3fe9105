import { http } from 'msw';
import { html, htmlPage } from '../html';
import type { World } from '../world';
import { passwordOperations } from './passwords';
import { CLIENT_ID, CognitoError, type Input, type Operation } from './pool';
import { signInOperations } from './signIn';
import { confirmAccount, signUpOperations, VERIFY_PATH } from './signUp';

const OPERATIONS = new Map<string, Operation>(
  Object.entries({ ...signInOperations, ...signUpOperations, ...passwordOperations }),
);

async function operate(world: World, request: Request): Promise<object> {
  const name = request.headers.get('x-amz-target')?.split('.').at(-1) ?? '';
  const operation = OPERATIONS.get(name);
  if (!operation) throw new CognitoError('UnknownOperationException', `No operation ${name}.`);
  const input = (await request.json().catch(() => {
    throw new CognitoError('SerializationException', 'The body is not JSON.');
  })) as Input;
  if (!input.AccessToken && input.ClientId !== CLIENT_ID) {
    throw new CognitoError('ResourceNotFoundException', 'User pool client does not exist.');
  }
  return operation(world, input, new URL(request.url).origin);
}

export const cognitoHandlers = (world: World) => [
  http.post('*/_sandbox/cognito', async ({ request }) => {
    try {
      return Response.json(await operate(world, request));
    } catch (error) {
      if (!(error instanceof CognitoError)) throw error;
      return Response.json({ __type: error.name, message: error.message }, { status: 400 });
    }
  }),

  http.get(`*${VERIFY_PATH}`, ({ request }) => {
    const { username, code } = Object.fromEntries(new URL(request.url).searchParams);
    const login = html`<a href="/login">Go to login</a>`;
    try {
      confirmAccount(world, username, code);
      return htmlPage('Your e-mail is verified', login);
    } catch (error) {
      if (!(error instanceof CognitoError)) throw error;
      return htmlPage('This link does not work', html`${error.message} ${login}`, 400);
    }
  }),
];
