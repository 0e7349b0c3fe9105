import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { parseGrants } from '@/domain/policies';
import { withMessage } from '@/shared/form/rules';

export const roleShape = {
  roles: z.pipe(
    z.string().check(z.minLength(1, withMessage(msg`No role selected`))),
    z.transform((roles) => roles.split(',')),
  ),
  appRoles: z.pipe(z.string(), z.transform(parseGrants)),
};
