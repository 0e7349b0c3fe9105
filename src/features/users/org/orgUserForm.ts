import * as z from 'zod/mini';
import { parseGrants } from '@/domain/policies';

export const roleShape = {
  roles: z.pipe(
    z.string().check(z.minLength(1, 'No role selected')),
    z.transform((roles) => roles.split(',')),
  ),
  appRoles: z.pipe(z.string(), z.transform(parseGrants)),
};
