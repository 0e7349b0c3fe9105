import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';

/** Outside quotes `#` starts a comment, which would cut `Shop #4` or `https://crm/#/login` short. */
const CUT_SHORT = /^\s*(?:export\s+)?(BIZSETU_\w+)[ \t]*=(?![ \t]*["'`])[^#\r\n]*((?<=\S)#|# ?\d)/m;

function readText(path: string): string {
  try {
    // TextDecoder drops the byte order mark that some Windows editors write.
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (cause) {
    throw new Error(`Cannot read ${path}. It must exist, and be saved as UTF-8.`, { cause });
  }
}

/** By dotenv, since Node 20's own `parseEnv` loses the setting that follows a line of spaces. */
export function readEnvFile(path: string): Record<string, string> {
  const text = readText(path);
  const [, name] = CUT_SHORT.exec(text) ?? [];
  if (name) throw new Error(`${name} in ${path} has a # in it. Put its value in double quotes.`);
  return parse(text);
}
