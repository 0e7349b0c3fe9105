import { useMemo } from 'react';
import { tagsOf, type Post } from '@/resources/post/post';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { LEVELS, MODES, OCCUPATIONS, STATE_TAGS, tagFromParam } from '../schemes/schemeTags';

export type CategoryFilters = ReturnType<typeof useCategoryFilters>;

/** The category page's filters, which live in the address. */
export function useCategoryFilters() {
  const [params] = useQueryParams();
  const level = tagFromParam(params.get('level'), LEVELS);
  const occupation = tagFromParam(params.get('occupation'), OCCUPATIONS);
  const mode = tagFromParam(params.get('mode'), MODES);
  const statesParam = level === 'STATE' ? (params.get('states') ?? '') : '';

  return useMemo(() => {
    const states = statesParam.split(',').flatMap((state) => tagFromParam(state, STATE_TAGS) || []);
    // We do not know if the backend matches any or all of the tags. Every wanted post has all of
    // these tags, so it is returned either way, and `matches` filters out the rest.
    const place = states.length > 1 ? '' : (states[0] ?? level);
    const tags = [place, occupation, mode].filter(Boolean);
    const matches = (post: Post) =>
      tags.every((tag) => tagsOf(post).includes(tag)) &&
      (states.length === 0 || states.some((state) => tagsOf(post).includes(state)));
    return { level, states, occupation, mode, tags, matches };
  }, [level, statesParam, occupation, mode]);
}
