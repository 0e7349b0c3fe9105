import { normaliseTyped } from './typedText';

/** Cards print these numbers in groups, and people type them so. */
const compact = (typed: string) => normaliseTyped(typed).replace(/[ -]/g, '').toUpperCase();

/** The fourth letter is the kind of holder, such as P for a person, C a company and F a firm. */
const PAN = String.raw`[A-Z]{3}[ABCFGHJKLPT][A-Z]\d{4}[A-Z]`;

/** The number of an office that deducts tax. Government offices have one in place of a PAN. */
const TAN = String.raw`[A-Z]{4}\d{5}[A-Z]`;

/** What stands between a GSTIN's state code and its check character. */
const GSTIN_FORMS = [
  // Taxpayers, government offices, and those who deduct or collect tax
  String.raw`(?:${PAN}|${TAN})[A-Z\d]{2}`,
  // A year, a country and a serial number: UN bodies, embassies, non-residents and online services
  String.raw`\d{2}[A-Z]{3}\d{5}(?:UN|ON|NR|OS)`,
];
const GSTIN = new RegExp(String.raw`^\d{2}(?:${GSTIN_FORMS.join('|')})[A-Z\d]$`);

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

export function parseGstin(typed: string): string | null {
  const gstin = compact(typed);
  if (!GSTIN.test(gstin)) return null;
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

/** The number on an MSME's Udyam certificate: a state, a district and seven digits. */
export function parseUdyam(typed: string): string | null {
  const [, ...parts] = /^UDYAM([A-Z]{2})(\d{2})(\d{7})$/.exec(compact(typed)) ?? [];
  return parts.length > 0 ? ['UDYAM', ...parts].join('-') : null;
}

export function parsePincode(typed: string): string | null {
  const digits = normaliseTyped(typed).replace(/[ -]/g, '');
  return /^[1-9]\d{5}$/.test(digits) ? digits : null;
}
