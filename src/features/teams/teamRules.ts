import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { contactShape } from '@/shared/form/contactRules';
import { optionalText, requiredText } from '@/shared/form/rules';

const description = optionalText(LIMITS.longTextLength);

export const newTeamSchema = z.object({ name: requiredText(msg`Name is required`), description });

export const teamEditSchema = z.object({ description, ...contactShape });
