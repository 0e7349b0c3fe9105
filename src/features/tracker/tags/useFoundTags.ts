import { searchable, wordMatcher } from '@/domain/search';
import { useTags } from '@/resources/tag/tagSlice';
import { deriveLoad } from '@/shared/store/load';
import type { TagKind } from '@/widgets/tags/tagKinds';

/** The active projects or sprints whose names have every word of `search`. */
export function useFoundTags(kind: TagKind, search: string) {
  const load = useTags(kind.type);
  const matches = wordMatcher(search);
  return deriveLoad(
    load,
    load.data?.filter(({ identifier }) => matches(searchable(identifier))),
  );
}
