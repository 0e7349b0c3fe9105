import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

export const PASSWORD_VARIABLE = 'BIZSETU_CHECK_PASSWORD';

/** Never a flag, which other users of the machine and the shell's history would see. */
export async function readPassword(): Promise<string> {
  const given = process.env[PASSWORD_VARIABLE];
  if (given) return given;
  if (!process.stdin.isTTY) {
    throw new Error(`There is no terminal to ask for the password. Set ${PASSWORD_VARIABLE}.`);
  }

  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output: unseen, terminal: true });
  process.stderr.write('Password: ');
  // Ctrl+C and Ctrl+D end the lines with none.
  const { value } = (await lines[Symbol.asyncIterator]().next()) as { value?: string };
  lines.close();
  process.stderr.write('\n');
  if (!value) throw new Error('No password was given.');
  return value;
}
