import { optionsOf, type Option } from '@/shared/ui/pickers/option';

export const INDUSTRIES = optionsOf([
  'Manufacturing',
  'Service',
  'Trading',
  'Agriculture',
  'Education',
  'Information Technology',
  'Construction',
  'Entertainment',
  'Healthcare',
  'Legal Services',
  'Financial Services',
  'Distribution',
  'Real Estate',
  'Travel and Tourism',
  'Food',
  'Technology services',
  'E Commerce',
  'Gaming',
  'Miscellaneous',
]);

export const ENTITY_TYPES: Option[] = [
  { value: 'Company', label: 'Limited company' },
  ...optionsOf(['Partnership', 'Proprietorship', 'LLP', 'Other']),
];

export const YEARS_IN_BUSINESS: Option[] = [
  { value: '0', label: 'Just started' },
  { value: '1', label: '1 year' },
  ...['2', '3', '4', '5'].map((value) => ({ value, label: `${value} years` })),
  { value: '6+', label: 'Above 5 years' },
];
