import { about, EVERY_SCREEN, type Finding } from './finding';
import { request } from './request';
import type { Target } from './target';

export const CORS_RULES = 'the service’s CORS rules, as listed in docs/deployment.md';

const NO_ORIGIN = 'Give the site’s address with --origin.';

const READ = ['authorization', 'x-ouid', 'x-ouidchain'];
const WRITE = [...READ, 'content-type'];

type Preflight = [method: string, path: string, headers: string[]];

/** A gateway sets CORS for each resource. These calls between them use every method and header. */
const SERVICES = [
  {
    topic: 'CORS: main API',
    setting: 'BIZSETU_API_URL',
    screens: EVERY_SCREEN,
    preflights: [
      ['GET', '/config', READ],
      ['GET', '/teamuser', [...READ, 'x-teamid']],
      ['POST', '/workorder', WRITE],
      ['PUT', '/work/id', WRITE],
      ['PATCH', '/products/id', WRITE],
      ['DELETE', '/appuser/id', [...READ, 'x-appid']],
    ] satisfies Preflight[],
  },
  {
    topic: 'CORS: courses API',
    setting: 'BIZSETU_COURSES_API_URL',
    screens: 'Courses',
    preflights: [
      ['POST', '/course', WRITE],
      ['PUT', '/courseline/id', WRITE],
      ['DELETE', '/course/id', READ],
    ] satisfies Preflight[],
  },
  {
    topic: 'CORS: report service',
    setting: 'BIZSETU_DPR_API_URL',
    screens: 'Project report',
    preflights: [['PUT', '/generate-dpr', WRITE]] satisfies Preflight[],
  },
] as const;

const isSameOrigin = (origin: string, url: string) => new URL(url).origin === origin;

export const isReadableFrom = (origin: string, url: string, { headers }: Response) =>
  isSameOrigin(origin, url) ||
  ['*', origin].includes(headers.get('access-control-allow-origin') ?? '');

/** Asks as a browser does before a call, and says what would make the browser refuse it. */
export async function preflightFault(origin: string, url: string, method: string, names: string[]) {
  if (isSameOrigin(origin, url)) return undefined;
  const response = await request('OPTIONS', url, {
    Origin: origin,
    'Access-Control-Request-Method': method,
    'Access-Control-Request-Headers': names.join(','),
  });
  if (!response) return 'gets no answer';
  await response.body?.cancel();
  if (!response.ok) return `is answered with ${response.status}`;
  if (!isReadableFrom(origin, url, response)) return `does not allow ${origin}`;

  const allowed = (what: string) =>
    (response.headers.get(`access-control-allow-${what}`) ?? '').split(/\s*,\s*/);
  const methods = ['GET', 'POST', ...allowed('methods')];
  if (!methods.includes(method) && !methods.includes('*')) return 'does not allow the method';

  const headers = allowed('headers').map((name) => name.toLowerCase());
  // By the Fetch standard, a wildcard covers every header but this one.
  const isCovered = (name: string) => headers.includes('*') && name !== 'authorization';
  const missing = names.filter((name) => !headers.includes(name) && !isCovered(name));
  return missing.length > 0 ? `does not allow ${missing.join(', ')}` : undefined;
}

async function checkService({ settings, origin }: Target, service: (typeof SERVICES)[number]) {
  const line = about(service.topic);
  const base = settings[service.setting];
  if (!origin) return line.notChecked(NO_ORIGIN);
  if (isSameOrigin(origin, base)) return line.ok('It shares the site’s origin, so needs none.');
  for (const [method, path, headers] of service.preflights) {
    const fault = await preflightFault(origin, base + path, method, headers);
    if (!fault) continue;
    const impact = { screens: service.screens, change: CORS_RULES };
    return line.differs(`The preflight of ${method} ${path} ${fault}.`, impact);
  }
  return line.ok(`Preflights allow ${origin}, with the app’s methods and headers.`);
}

export const checkPreflights = (target: Target): Promise<Finding[]> =>
  Promise.all(SERVICES.map((service) => checkService(target, service)));

/** A gateway often passes the preflight while the function behind it leaves the header out. */
export function checkAnswers({ origin }: Target, readable: Map<string, boolean>): Finding {
  const line = about('CORS: answers');
  if (!origin) return line.notChecked(NO_ORIGIN);
  if (readable.size === 0) return line.notChecked('No call was answered.');
  const hidden = [...readable].flatMap(([resource, isReadable]) => (isReadable ? [] : resource));
  if (hidden.length === 0) return line.ok(`A page at ${origin} can read every answer.`);
  return line.differs(`The answers of ${hidden.join(', ')} do not allow ${origin}.`, {
    screens: 'Each screen that reads one of these',
    change: CORS_RULES,
  });
}
