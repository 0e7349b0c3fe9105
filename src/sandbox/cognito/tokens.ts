import { randomUUID } from 'node:crypto';
import { jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { PROFILE } from '../records';
import { kind } from '../storage/database';
import type { World } from '../world';
import type { Account } from './accounts';
import { CLIENT_ID } from './pool';

const LIFETIME_S = 3_600;

/** Keyed by refresh token. Removing one revokes it. */
export const SIGN_IN = kind<{ token: string; username: string }>('signIn');

export async function issueTokens(world: World, account: Account, refreshToken?: string) {
  const { username, sub, attributes, teamPolicies = [], appPolicies = [] } = account;
  const token = refreshToken ?? randomUUID();
  world.db.put(SIGN_IN, token, { token, username });
  const profile = world.db.get(PROFILE, username);

  // Amplify revokes a sign-in at logout only when its tokens have an origin_jti.
  const sign = (claims: JWTPayload) =>
    new SignJWT({ ...claims, sub, origin_jti: sub, jti: randomUUID() })
      .setProtectedHeader({ alg: 'HS256' })
      .setIssuedAt()
      .setExpirationTime(`${LIFETIME_S}s`)
      .sign(world.secret);

  return {
    AuthenticationResult: {
      AccessToken: await sign({ token_use: 'access', client_id: CLIENT_ID, username }),
      IdToken: await sign({
        ...attributes,
        token_use: 'id',
        aud: CLIENT_ID,
        'cognito:username': username,
        policies: (profile?.policies ?? []).join(';'),
        teamPolicies: teamPolicies.join(';'),
        appPolicies: appPolicies.join(';'),
      }),
      RefreshToken: refreshToken ? undefined : token,
      ExpiresIn: LIFETIME_S,
      TokenType: 'Bearer',
    },
  };
}

/** The claims of a token that we signed for this use and that has not expired. */
export async function readToken(world: World, token: string, use: 'id' | 'access') {
  const verified = await jwtVerify<Partial<Record<string, string>>>(token, world.secret).catch(
    () => undefined,
  );
  return verified?.payload.token_use === use ? verified.payload : undefined;
}
