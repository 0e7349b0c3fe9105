import { LIMITS } from '@/domain/limits';
import type { Api, List } from '@/shared/http/api';
import type { Cursor } from '@/shared/http/envelope';
import { settings } from '@/shared/settings/settings';
import type { Post, PostFilter } from './post';

export const POSTS_PER_PAGE = 5;

/** A list that is read a page at a time, as the reader asks for more. */
export interface Feed extends List<Post> {
  /** Absent once the list has ended. */
  next?: Cursor;
  cursorsSeen?: string[];
}

const queryOf = ({ type, categoryId, tags = [] }: PostFilter) => ({
  ouid: settings().BIZSETU_PLATFORM_ROOT,
  type,
  limit: POSTS_PER_PAGE,
  categoryId,
  ...(tags.length > 0 && { tags: tags.join(','), tagStatus: 'Active' }),
});

/** Reads on from `start`, or from the top, until the feed holds `wanted` rows or has ended. */
export async function readFeed(api: Api, filter: PostFilter, wanted: number, start?: Feed) {
  const byId = new Map(start?.rows.map((post) => [post.identifier, post]));
  const seen = new Set(start?.cursorsSeen);
  let next = start?.next;
  do {
    if (next) seen.add(JSON.stringify(next));
    const page = await api.page<Post>('/post', { query: queryOf(filter) }, next);
    for (const post of page.rows) if (post.identifier) byId.set(post.identifier, post);
    next = page.next && !seen.has(JSON.stringify(page.next)) ? page.next : undefined;
  } while (next && byId.size < wanted);

  const truncated = next !== undefined && byId.size >= LIMITS.listRows;
  const feed: Feed = { rows: [...byId.values()], truncated, cursorsSeen: [...seen] };
  return truncated ? feed : { ...feed, next };
}
