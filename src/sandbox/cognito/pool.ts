import type { World } from '../world';

export const POOL_NAME = 'sandbox';
export const USER_POOL_ID = `local_${POOL_NAME}`;
export const CLIENT_ID = 'sandbox';

/** `name` is the exception's name in Cognito, which is what Amplify goes by. */
export class CognitoError extends Error {
  constructor(
    override readonly name: string,
    message: string,
  ) {
    super(message);
  }
}

export const notAuthorized = (message: string) =>
  new CognitoError('NotAuthorizedException', message);

type Text = Partial<Record<string, string>>;

/** The members of a request that any of the supported operations reads. */
export interface Input {
  ClientId?: string;
  AuthFlow?: string;
  AuthParameters?: Text;
  ChallengeName?: string;
  ChallengeResponses?: Text;
  Session?: string;
  RefreshToken?: string;
  Token?: string;
  AccessToken?: string;
  Username?: string;
  Password?: string;
  PreviousPassword?: string;
  ProposedPassword?: string;
  ConfirmationCode?: string;
  UserAttributes?: { Name: string; Value: string }[];
}

export type Operation = (world: World, input: Input, origin: string) => object | Promise<object>;
