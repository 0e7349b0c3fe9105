import { isSameName } from '@/domain/search';
import { BUSINESS_FIELDS } from './requestForm';

const BUSINESS = ['businessName', ...BUSINESS_FIELDS, 'numberOfStaffs', 'websiteAddress'] as const;
const OWNER = [
  'primaryOwnerName',
  'primaryOwnerGender',
  'primaryOwnerAddress',
  'primaryOwnerPhone',
] as const;

export const CARRIED_OVER = [...BUSINESS, ...OWNER];

/** The `earlier` answers, minus those about an owner or business that `later` replaces. */
export function relevantAnswers<Values extends object>(
  earlier: Values,
  later: Record<string, unknown> = {},
): Partial<Values> {
  const nameIn = (values: object, field: string) => String(Reflect.get(values, field) ?? '');
  const replaced = [BUSINESS, OWNER].flatMap(([name, ...rest]): string[] =>
    nameIn(later, name) && !isSameName(nameIn(earlier, name), nameIn(later, name))
      ? [name, ...rest]
      : [],
  );
  return Object.fromEntries(
    Object.entries(earlier).filter(([field]) => !replaced.includes(field)),
  ) as Partial<Values>;
}
