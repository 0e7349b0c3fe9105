import { normaliseTyped } from './typedText';

export function parsePincode(typed: string): string | null {
  const digits = normaliseTyped(typed).replace(/[ -]/g, '');
  return /^[1-9]\d{5}$/.test(digits) ? digits : null;
}
