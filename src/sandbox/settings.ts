import type { RawSettings } from '@/shared/settings/schema';
import { PAYMENT_PROVIDER } from './checkout/orders';
import { CLIENT_ID, USER_POOL_ID } from './cognito/pool';
import { DEMO_PASSWORD, DEMO_USERNAMES } from './demo/people';
import { ROOT_UNIT } from './world';

/** What the app is told when the sandbox is its backend. The environment cannot change these. */
export const SANDBOX_SETTINGS: RawSettings = {
  BIZSETU_API_URL: '/_sandbox/api',
  BIZSETU_COURSES_API_URL: '/_sandbox/courses',
  BIZSETU_DPR_API_URL: '/_sandbox/dpr',
  BIZSETU_COGNITO_ENDPOINT: '/_sandbox/cognito',
  BIZSETU_COGNITO_USER_POOL_ID: USER_POOL_ID,
  BIZSETU_COGNITO_CLIENT_ID: CLIENT_ID,
  BIZSETU_PLATFORM_ROOT: ROOT_UNIT,
  BIZSETU_PAYMENT_PROVIDER: PAYMENT_PROVIDER,
  BIZSETU_PAYMENT_DEMO_PROVIDER: PAYMENT_PROVIDER,
  BIZSETU_DEMO_MAILBOX: '/_sandbox/mail',
  BIZSETU_NOTICE: 'Sandbox with fictional data. Not for real use.',
  BIZSETU_DEMO_ACCOUNTS: DEMO_USERNAMES.join(),
  BIZSETU_DEMO_PASSWORD: DEMO_PASSWORD,
};
