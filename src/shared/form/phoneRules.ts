// Apart from the other rules, so that only forms with a phone download the numbering plans.
import { parseContactPhone } from '@/domain/phone';
import { parsedWith, requiredText } from './rules';

/** Ten digits if Indian, otherwise E.164. */
export const contactPhone = (label: string) =>
  parsedWith(requiredText(label), parseContactPhone, 'Phone number not valid');
