import { parsePhoneNumberFromString, type PhoneNumber } from 'libphonenumber-js/min';
import { normaliseTyped } from './typedText';

function read(typed: string): PhoneNumber | null {
  // People put the plus inside brackets, "(+91) 98765 43210"; the parser wants it first.
  const text = normaliseTyped(typed).replace(/^\(\+/, '+(');
  const phone = parsePhoneNumberFromString(text, { defaultCountry: 'IN', extract: false });
  if (!phone?.isValid() || phone.ext) return null;
  // India also has shorter and longer service numbers, which cannot be a contact's number.
  return phone.country === 'IN' && phone.nationalNumber.length !== 10 ? null : phone;
}

/** The number in E.164, as Cognito and the profile hold it. Null if it is not a phone number. */
export const parsePhone = (typed: string): string | null => read(typed)?.number ?? null;

/** The number as requests and registrations hold it: ten digits if Indian, otherwise E.164. */
export function parseContactPhone(typed: string): string | null {
  const phone = read(typed);
  return phone && (phone.country === 'IN' ? phone.nationalNumber : phone.number);
}

/** "+91 98765 43210". Anything that is not a phone number is shown as it was stored. */
export const formatPhone = (stored: string | number | null | undefined): string =>
  read(String(stored ?? ''))?.formatInternational() ?? String(stored ?? '');
