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
    // Whether the backend wants any or all of the tags is not known. Every match has all of these,
    // so either way it returns them all, and `matches` does the rest.
    const place = states.length > 1 ? '' : (states[0] ?? level);
    const tags = [place, occupation, mode].filter(Boolean);
    const matches = (post: Post) =>
      tags.every((tag) => tagsOf(post).includes(tag)) &&
      (states.length === 0 || states.some((state) => tagsOf(post).includes(state)));
    return { level, states, occupation, mode, tags, matches };
  }, [level, statesParam, occupation, mode]);
}
