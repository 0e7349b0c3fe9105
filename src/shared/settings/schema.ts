import * as z from 'zod/mini';

const text = (fallback: string) => z._default(z.string('must be text'), fallback);
const required = z.string('is missing');

/** An address on another host, or a path on the app's own. */
const address = required.check(
  z.regex(/^(https?:\/\/[^\s/?#]+|\/[^\s/?#]+)[^\s?#]*$/, 'must be an http(s) address or a path'),
);

const commaSeparated = z.pipe(
  text(''),
  z.transform((list) => list.split(',').flatMap((entry) => entry.trim() || [])),
);

/** Keys are the environment variables' names, so that a fault can be reported by name. */
export const settingsSchema = z.object({
  BIZSETU_API_URL: address,
  BIZSETU_COURSES_API_URL: address,
  BIZSETU_DPR_API_URL: address,
  BIZSETU_COGNITO_USER_POOL_ID: required.check(
    z.regex(/^[\w-]+_[a-zA-Z\d]+$/, 'must look like ap-south-1_AbCd12345'),
  ),
  BIZSETU_COGNITO_CLIENT_ID: required,
  BIZSETU_COGNITO_ENDPOINT: z.optional(address),
  BIZSETU_COGNITO_AUTH_FLOW: z._default(
    z.enum(['USER_SRP_AUTH', 'USER_PASSWORD_AUTH'], 'must be USER_SRP_AUTH or USER_PASSWORD_AUTH'),
    'USER_SRP_AUTH',
  ),
  BIZSETU_USERNAME_CLAIM: text('cognito:username'),
  BIZSETU_PLATFORM_ROOT: text('ibc'),
  BIZSETU_FILES_ORIGIN: text('https://*.amazonaws.com'),
  BIZSETU_BRAND_NAME: text('BizSetu'),
  BIZSETU_NOTICE: text(''),
  BIZSETU_DEMO_ACCOUNTS: commaSeparated,
  BIZSETU_DEMO_PASSWORD: text(''),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;
export type RawSettings = Partial<Record<SettingName, string>>;
