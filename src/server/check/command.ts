import { parseArgs } from 'node:util';
import { readEnvironment } from '../environment';
import { formatFinding, summarise, type Finding } from './finding';
import { PASSWORD_VARIABLE, readPassword } from './password';
import { runChecks } from './runChecks';

const HELP = `Usage: bizsetu check --user <username> [options]

Signs in to the configured backend and compares it with what the app assumes. It only reads,
and prints no token or personal data. It exits with 1 if anything differs.

  --user <username>  A test account. Its password is asked for, or read from ${PASSWORD_VARIABLE}
  --origin <address> Where the site will be served, such as https://app.example.com, to check CORS
  --unit <id>        The unit to read as (default: the account's own)
  --env <file>       Read settings from this file (default: .env, if there is one)
  --help             Show this text

With no backend configured, it checks the sandbox that is running at --origin, or on PORT.`;

const OPTIONS = {
  user: { type: 'string' },
  origin: { type: 'string' },
  unit: { type: 'string' },
  env: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** A page's whole address, as copied from the browser, gives its origin too. */
function originOf(address: string): string {
  if (/^\s*https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new Error('--origin must be an address such as https://app.example.com.');
}

/** Resolves with the exit code. */
export async function check(): Promise<number> {
  const { values: flags, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (flags.help) {
    console.log(HELP);
    return 0;
  }
  const username = flags.user?.trim();
  if (!username || positionals.length > 1) {
    throw new Error('Name one test account, as in: bizsetu check --user test@example.com');
  }

  const environment = readEnvironment(flags.env);
  let { settings } = environment;
  let origin = flags.origin === undefined ? undefined : originOf(flags.origin);
  if (environment.sandboxDir) {
    const { SANDBOX_SETTINGS } = await import('@/sandbox/settings');
    settings = { ...settings, ...SANDBOX_SETTINGS };
    origin ??= originOf(`http://127.0.0.1:${environment.port}`);
    console.log(`No backend is configured, so this checks the sandbox at ${origin}.\n`);
  }

  const getAccount = async () => ({ username, password: await readPassword() });
  const findings: Finding[] = [];
  for await (const finding of runChecks({ settings, getAccount, origin, ouid: flags.unit })) {
    findings.push(finding);
    console.log(formatFinding(finding));
  }
  console.log(`\n${summarise(findings)}`);
  return findings.some(({ verdict }) => verdict === 'differs') ? 1 : 0;
}
