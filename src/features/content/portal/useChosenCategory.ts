import { useMemo } from 'react';
import { searchable } from '@/domain/search';
import type { Post } from '@/resources/post/post';
import type { Category } from '@/resources/postcategory/category';
import { useQueryParams } from '@/shared/paths/useQueryParams';

/** The portal's category filter. The address holds a category's identifier, or its name. */
export function useChosenCategory(categories: Category[] | undefined) {
  const chosen = useQueryParams()[0].get('category') ?? '';
  return useMemo(() => {
    const wantedName = searchable(chosen);
    const isNamed = (name: string | null | undefined) =>
      chosen !== '' && searchable(name ?? '') === wantedName;
    const category =
      categories?.find(({ identifier }) => identifier === chosen) ??
      categories?.find(({ name }) => isNamed(name));
    // Once a category is renamed or deleted, only its schemes remember its old name or identifier.
    const includes = (post: Post) =>
      !chosen || category !== undefined || post.categoryId === chosen || isNamed(post.category);
    return { chosen, category, includes };
  }, [categories, chosen]);
}
