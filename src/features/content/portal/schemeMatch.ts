import type { Option } from '@/shared/ui/pickers/option';
import { t } from '@lingui/core/macro';
import { translate } from '@/domain/i18n';
import { statesOf } from '@/domain/schemes/conditions';
import { tagsOf, type Post } from '@/resources/post/post';
import { labelOf } from '@/shared/ui/pickers/option';
import { isClosed, MODES, OCCUPATIONS, STATE_TAGS, tagged } from '../schemes/schemeTags';

/** Each is a tag, or empty for no answer. */
export interface Answers {
  state: string;
  occupation: string;
  mode: string;
}

interface Reason {
  text: string;
  /** True if the scheme is tagged with this answer, not merely open to everyone. */
  isNamed: boolean;
}

const named = (text: string): Reason => ({ text, isNamed: true });
const open = (text: string): Reason => ({ text, isNamed: false });

// Each returns null if the scheme excludes this person, or undefined if it has no reason to show.

function byState(post: Post, state: string): Reason | null | undefined {
  if (tagsOf(post).includes('CENTRAL')) return open(t`Central scheme, open in every state`);
  const states = statesOf(tagsOf(post));
  if (states.length === 0) return open(t`Names no particular state`);
  if (!state)
    return open(t`For ${{ state: states.map(({ label }) => translate(label)).join(', ') }}`);
  return tagsOf(post).includes(state)
    ? named(t`For ${{ state: labelOf(STATE_TAGS, state) }}`)
    : null;
}

function byOccupation(post: Post, occupation: string): Reason | null | undefined {
  if (!occupation) return undefined;
  if (tagged(post, OCCUPATIONS).length === 0) return open(t`Not limited to an occupation`);
  const reasons: Option[] = [
    { value: 'BUSINESS', label: t`For business owners` },
    { value: 'ENGINEER', label: t`For engineers` },
    { value: 'DOCTOR', label: t`For doctors` },
  ];
  return tagsOf(post).includes(occupation) ? named(labelOf(reasons, occupation)) : null;
}

function byMode(post: Post, mode: string): Reason | null | undefined {
  if (!mode) return undefined;
  if (tagged(post, MODES).length === 0) return open(t`Does not say how to apply`);
  if (!tagsOf(post).includes(mode)) return null;
  return named(mode === 'ONLINE' ? t`You can apply online` : t`You can apply offline`);
}

/** Why a scheme fits these answers, or null if it does not. */
export function reasonsFor(post: Post, { state, occupation, mode }: Answers): Reason[] | null {
  const reasons = [byState(post, state), byOccupation(post, occupation), byMode(post, mode)];
  return reasons.includes(null)
    ? null
    : reasons.filter((reason) => reason !== undefined && reason !== null);
}

/** How many answers the scheme is explicitly tagged with. A closed scheme comes below them all. */
export const closenessOf = (post: Post, answers: Answers): number =>
  isClosed(post) ? -1 : (reasonsFor(post, answers)?.filter(({ isNamed }) => isNamed).length ?? 0);
