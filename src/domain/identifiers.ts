import { normaliseTyped } from './typedText';

/** Cards print these numbers in groups, and people type them so. */
const compact = (typed: string) => normaliseTyped(typed).replace(/[ -]/g, '').toUpperCase();

const PAN = String.raw`[A-Z]{5}\d{4}[A-Z]`;

/** Only the form can be checked: the rule behind a PAN's last letter is not published. */
export function parsePan(typed: string): string | null {
  const pan = compact(typed);
  return new RegExp(`^${PAN}$`).test(pan) ? pan : null;
}

/** Luhn's check in base 36. */
function gstinCheckCharacter(body: string): string {
  const sum = Array.from(body).reduce((total, character, index) => {
    const product = Number.parseInt(character, 36) * (index % 2 ? 2 : 1);
    return total + Math.floor(product / 36) + (product % 36);
  }, 0);
  return ((36 - (sum % 36)) % 36).toString(36).toUpperCase();
}

/** A state code, the holder's PAN, two more characters and a check character. */
export function parseGstin(typed: string): string | null {
  const gstin = compact(typed);
  if (!new RegExp(String.raw`^\d{2}${PAN}[A-Z\d]{3}$`).test(gstin)) return null;
  return gstin.endsWith(gstinCheckCharacter(gstin.slice(0, -1))) ? gstin : null;
}

/** Verhoeff's scheme applies this to a digit once for each place that it stands from the right. */
const VERHOEFF_PERMUTATION = '1576283094';

const permute = (digit: number, times: number): number =>
  times === 0 ? digit : permute(Number(VERHOEFF_PERMUTATION[digit]), times - 1);

/** The product in a pentagon's symmetry group, where 0 to 4 are turns and 5 to 9 are flips. */
function compose(a: number, b: number): number {
  const turn = (a < 5 ? a + b : a - b + 10) % 5;
  return a < 5 === b < 5 ? turn : turn + 5;
}

export function parseAadhaar(typed: string): string | null {
  const digits = compact(typed);
  if (!/^[2-9]\d{11}$/.test(digits)) return null;
  const check = Array.from(digits, Number).reverse().map(permute).reduce(compose);
  return check === 0 ? digits : null;
}

export const maskAadhaar = (aadhaar: string): string => `XXXX XXXX ${aadhaar.slice(-4)}`;
