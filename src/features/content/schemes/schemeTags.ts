import { msg, t } from '@lingui/core/macro';
import { translate } from '@/domain/i18n';
import { hasClosed } from '@/domain/schemes/schemeFit';
import { termsOf } from '@/domain/schemes/termTags';
import { STATES } from '@/domain/states';
import { tagsOf, type Post } from '@/resources/post/post';
import type { Option } from '@/shared/ui/pickers/option';

export const LEVELS: Option[] = [
  { value: 'CENTRAL', label: msg`Central` },
  { value: 'STATE', label: msg`State` },
];

export const STATE_TAGS: Option[] = STATES.map(({ value, label }) => ({
  value: value.toUpperCase(),
  label,
}));

export const OCCUPATIONS: Option[] = [
  { value: 'BUSINESS', label: msg`Business` },
  { value: 'ENGINEER', label: msg`Engineer` },
  { value: 'DOCTOR', label: msg`Doctor` },
];

export const MODES: Option[] = [
  { value: 'ONLINE', label: msg`Online` },
  { value: 'OFFLINE', label: msg`Offline` },
];

/** The options of one kind that a scheme is tagged with. */
export const tagged = (post: Pick<Post, 'tags'>, kind: Option[]): Option[] =>
  kind.filter(({ value }) => tagsOf(post).includes(value));

export const isClosed = (post: Pick<Post, 'tags'>): boolean => hasClosed(termsOf(tagsOf(post)));

/** A scheme's tags in words: if it has closed, where it applies, whom it is for, how to apply. */
export function describeTags(post: Pick<Post, 'tags'>): string[] {
  const states = tagged(post, STATE_TAGS);
  return [
    ...(isClosed(post) ? [t`Closed`] : []),
    ...[...(states.length > 0 ? states : tagged(post, LEVELS)), ...tagged(post, OCCUPATIONS)].map(
      ({ label }) => translate(label),
    ),
    ...tagged(post, MODES).map(({ value }) =>
      value === 'ONLINE' ? t`Apply online` : t`Apply offline`,
    ),
  ];
}

/** The tag in a query parameter, ignoring case. Empty if it is not one of `kind`. */
export const tagFromParam = (param: string | null, kind: Option[]): string =>
  kind.find(({ value }) => value === param?.trim().toUpperCase())?.value ?? '';
