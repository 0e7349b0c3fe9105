import { checkSettings, type RawSettings } from '@/shared/settings/schema';
import type { Environment } from './environment';
import { securityHeaders } from './securityHeaders';

const headersAs = (line: (name: string, value: string) => string) => (settings: RawSettings) =>
  Object.entries(securityHeaders(settings))
    .map(([name, value]) => line(name, value))
    .join('\n');

const PRINTERS = new Map([
  ['settings', (settings: RawSettings) => JSON.stringify(settings, null, 2)],
  ['headers', headersAs((name, value) => `${name}: ${value}`)],
  ['nginx', headersAs((name, value) => `add_header ${name} "${value}" always;`)],
]);

/** What this server would send, for a static host to send in its place. */
export function printout(what: string, { settings, sandboxDir }: Environment): string {
  const print = PRINTERS.get(what);
  if (!print) {
    throw new Error(`--print takes one of ${[...PRINTERS.keys()].join(', ')}, not "${what}".`);
  }
  if (sandboxDir) {
    throw new Error('A static host cannot run the sandbox. Name a backend’s settings with --env.');
  }
  const { errors } = checkSettings(settings);
  if (errors.length > 0) throw new Error(`${errors.join('; ')}.`);
  return print(settings);
}
