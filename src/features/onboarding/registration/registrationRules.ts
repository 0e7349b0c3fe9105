import * as z from 'zod/mini';
import { parseAadhaar, parseGstin, parsePan } from '@/domain/identifiers';
import { LIMITS } from '@/domain/limits';
import { SYSTEM_UNIT } from '@/domain/policies';
import { STATES } from '@/domain/states';
import { refuseUnitName } from '@/domain/unitId';
import { parsedWith, requiredText } from '@/shared/form/rules';
import { paths } from '@/shared/paths/paths';
import { settings } from '@/shared/settings/settings';
import { optionsOf } from '@/shared/ui/option';

/** A unit's id is the first segment of its addresses, so it must not be one that is already in use. */
function reservedIds(): string[] {
  const pages = Object.values(paths).map((path) => (typeof path === 'string' ? path : path()));
  const segments = pages.map((path) => path.split('/')[1] ?? '');
  return [SYSTEM_UNIT, settings().BIZSETU_PLATFORM_ROOT, 'assets', ...segments];
}

export const nameFault = (name: string) => refuseUnitName(name, reservedIds());

export const unitName = (label: string) =>
  requiredText(label).check(
    z.superRefine((name, context) => {
      const message = name && nameFault(name);
      if (message) context.addIssue({ code: 'custom', message, input: name });
    }),
  );

export const pan = parsedWith(
  requiredText('PAN'),
  parsePan,
  'A PAN is 5 letters, 4 digits and a letter',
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

export const address = requiredText('Address', LIMITS.longTextLength);

export const STATE_OPTIONS = optionsOf(STATES);
