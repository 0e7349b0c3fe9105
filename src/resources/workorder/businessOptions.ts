import { msg, plural } from '@lingui/core/macro';
import type { Option } from '@/shared/ui/pickers/option';

export const INDUSTRIES: Option[] = [
  { value: 'Manufacturing', label: msg`Manufacturing` },
  { value: 'Service', label: msg`Service` },
  { value: 'Trading', label: msg`Trading` },
  { value: 'Agriculture', label: msg`Agriculture` },
  { value: 'Education', label: msg`Education` },
  { value: 'Information Technology', label: msg`Information technology` },
  { value: 'Construction', label: msg`Construction` },
  { value: 'Entertainment', label: msg`Entertainment` },
  { value: 'Healthcare', label: msg`Healthcare` },
  { value: 'Legal Services', label: msg`Legal services` },
  { value: 'Financial Services', label: msg`Financial services` },
  { value: 'Distribution', label: msg`Distribution` },
  { value: 'Real Estate', label: msg`Real estate` },
  { value: 'Travel and Tourism', label: msg`Travel and tourism` },
  { value: 'Food', label: msg`Food` },
  { value: 'Technology services', label: msg`Technology services` },
  { value: 'E Commerce', label: msg`E-commerce` },
  { value: 'Gaming', label: msg`Gaming` },
  { value: 'Miscellaneous', label: msg`Miscellaneous` },
];

export const ENTITY_TYPES: Option[] = [
  { value: 'Company', label: msg`Limited company` },
  { value: 'Partnership', label: msg`Partnership` },
  { value: 'Proprietorship', label: msg`Proprietorship` },
  { value: 'LLP', label: msg`LLP` },
  { value: 'Other', label: msg`Other` },
];

const years = (count: number): Option => ({
  value: String(count),
  label: msg`${plural(count, { one: '# year', other: '# years' })}`,
});

export const YEARS_IN_BUSINESS: Option[] = [
  { value: '0', label: msg`Just started` },
  ...[1, 2, 3, 4, 5].map(years),
  { value: '6+', label: msg`Above 5 years` },
];
