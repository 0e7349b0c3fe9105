// Apart from the other rules, so that only forms with a phone download the numbering plans.
import { parseContactPhone, parsePhone } from '@/domain/phone';
import { parsedWith, requiredText } from './rules';

const NOT_VALID = 'Phone number not valid';

/** Ten digits if Indian, otherwise E.164. */
export const contactPhone = (label: string) =>
  parsedWith(requiredText(label), parseContactPhone, NOT_VALID);

/** E.164, as Cognito and the profile hold it. */
export const accountPhone = (label: string) =>
  parsedWith(requiredText(label), parsePhone, NOT_VALID);
