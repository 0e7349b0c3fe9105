import { useMemo } from 'react';
import { plainTextOf } from '@/domain/richText/document';
import { readContent } from '@/domain/richText/readContent';
import { isTermTag } from '@/domain/schemes/termTags';
import { searchable, wordMatcher, type SearchText } from '@/domain/search';
import type { Category } from '@/resources/postcategory/category';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { viewParams } from '@/shared/ui/table/useTableView';
import { categoryNameOf, tagsOf, type Post } from './post';

// Posts are immutable, so each one's search text is computed once and cached.
const texts = new WeakMap<Post, SearchText>();

function textOf(post: Post): SearchText {
  const known = texts.get(post);
  if (known !== undefined) return known;
  const body = plainTextOf(readContent(post.content));
  const tags = tagsOf(post).filter((tag) => !isTermTag(tag));
  const text = searchable([post.title, post.summary, ...tags, body].join(' '));
  texts.set(post, text);
  return text;
}

/** The options for `usePosts` that apply the page's `SearchBox`, and `also` if given. */
export function usePostSearch(also?: (post: Post) => boolean, categories?: Category[]) {
  const search = useQueryParams()[0].get(viewParams().search)?.trim() ?? '';
  return useMemo(() => {
    const hasWords = wordMatcher(search);
    const isFound = (post: Post) =>
      hasWords(textOf(post), searchable(categoryNameOf(post, categories)));
    const matches = (post: Post) => (also?.(post) ?? true) && (!search || isFound(post));
    return { matches, all: search !== '' };
  }, [search, also, categories]);
}
