import { parseAadhaar, parseGstin, parsePan } from '@/domain/identifiers';
import { parsedWith, requiredText } from './rules';

export const pan = parsedWith(
  requiredText('PAN'),
  parsePan,
  'A PAN is 5 letters, 4 digits and a letter. The fourth letter is the kind of holder, such as P, C or F',
);

export const gstin = parsedWith(
  requiredText('GST number'),
  parseGstin,
  'GST number not valid. Check each of its 15 characters against your certificate',
);

export const aadhaar = parsedWith(
  requiredText('Aadhaar number'),
  parseAadhaar,
  'Aadhaar number not valid. Check each of its 12 digits against your card',
);
