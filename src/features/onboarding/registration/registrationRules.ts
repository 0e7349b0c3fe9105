import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { SYSTEM_UNIT } from '@/domain/policies';
import { STATES } from '@/domain/states';
import { validateUnitName } from '@/domain/unitId';
import { requiredText } from '@/shared/form/rules';
import { paths } from '@/shared/paths/paths';
import { settings } from '@/shared/settings/settings';
import { optionsOf } from '@/shared/ui/pickers/option';

/** A unit's id is the first segment of its addresses, so it must not be one that is already in use. */
function reservedIds(): string[] {
  const pages = Object.values(paths).map((path) => (typeof path === 'string' ? path : path()));
  const segments = pages.map((path) => path.split('/')[1] ?? '');
  return [SYSTEM_UNIT, settings().BIZSETU_PLATFORM_ROOT, 'assets', ...segments];
}

export const unitNameError = (name: string) => validateUnitName(name, reservedIds());

export const unitName = (label: string) =>
  requiredText(label).check(
    z.superRefine((name, context) => {
      const message = name && unitNameError(name);
      if (message) context.addIssue({ code: 'custom', message, input: name });
    }),
  );

export const address = requiredText('Address', LIMITS.longTextLength);

export const STATE_OPTIONS = optionsOf(STATES);
