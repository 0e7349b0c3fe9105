import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import type { Translatable } from '@/domain/i18n';
import { LIMITS } from '@/domain/limits';
import { SYSTEM_UNIT } from '@/domain/policies';
import { validateUnitName } from '@/domain/unitId';
import { requiredText } from '@/shared/form/rules';
import { paths } from '@/shared/paths/paths';
import { settings } from '@/shared/settings/settings';

/** A unit's id is the first segment of its URLs, so it must not clash with one already in use. */
function reservedIds(): string[] {
  const pages = Object.values(paths).map((path) => (typeof path === 'string' ? path : path()));
  const segments = pages.map((path) => path.split('/')[1] ?? '');
  return [SYSTEM_UNIT, settings().BIZSETU_PLATFORM_ROOT, 'assets', ...segments];
}

export const unitNameError = (name: string) => validateUnitName(name, reservedIds());

export const unitName = (ifEmpty: Translatable) =>
  requiredText(ifEmpty).check(
    z.superRefine((name, context) => {
      const message = name && unitNameError(name);
      if (message) context.addIssue({ code: 'custom', message, input: name });
    }),
  );

export const address = requiredText(msg`Address is required`, LIMITS.longTextLength);
