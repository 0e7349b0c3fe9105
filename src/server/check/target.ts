import { checkSettings, type RawSettings, type Settings } from '@/shared/settings/schema';
import { about, type Finding } from './finding';

export const SERVICES = {
  main: 'BIZSETU_API_URL',
  courses: 'BIZSETU_COURSES_API_URL',
  dpr: 'BIZSETU_DPR_API_URL',
} as const;

const ADDRESSES = [...Object.values(SERVICES), 'BIZSETU_COGNITO_ENDPOINT'] as const;

/** The backend under check, and the site that will call it. */
export interface Target {
  /** Its addresses are whole, with no slash at the end. */
  settings: Settings;
  origin?: string;
}

const LOOPBACK = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

function faultInAddress(address: string, origin?: string): string | undefined {
  if (!URL.canParse(address, origin)) {
    return address.startsWith('/')
      ? 'is a path, so give the site’s address with --origin'
      : 'is not an address that can be called';
  }
  const { href } = new URL(address, origin);
  const isBlocked =
    origin?.startsWith('https:') && href.startsWith('http:') && !LOOPBACK.test(href);
  return isBlocked ? 'is plain http, which a browser will not call from an https site' : undefined;
}

export function checkTarget(raw: RawSettings, origin?: string): [Finding, Target?] {
  const line = about('Settings');
  const { settings, errors } = checkSettings(raw);
  const given = errors.length > 0 ? [] : ADDRESSES.filter((name) => settings[name]);
  for (const name of given) {
    const fault = faultInAddress(settings[name], origin);
    if (fault) errors.push(`${name} ${fault}`);
    else settings[name] = new URL(settings[name], origin).href.replace(/\/+$/, '');
  }
  if (errors.length > 0) {
    const impact = { screens: 'Every screen', change: 'each setting named here' };
    return [line.differs(`${errors.join('; ')}.`, impact)];
  }
  return [line.ok(`All are valid. The API is ${settings.BIZSETU_API_URL}.`), { settings, origin }];
}
