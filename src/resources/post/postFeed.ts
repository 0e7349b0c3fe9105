import { LIMITS } from '@/domain/limits';
import type { Api, List } from '@/shared/http/api';
import type { Cursor } from '@/shared/http/envelope';
import { splitPostCursor } from '@/shared/http/postCursor';
import { createRowCollector } from '@/shared/http/rowCollector';
import { settings } from '@/shared/settings/settings';
import type { Post, PostFilter } from './post';

export const POSTS_PER_PAGE = 5;

/** A list that is read a page at a time, as the reader asks for more. */
export interface Feed extends List<Post> {
  /** Absent once the list has ended. */
  next?: Cursor;
  cursorsSeen?: string[];
}

/** Browsing asks for five at a time. Whatever needs many posts at once asks for more. */
const POSTS_PER_SEARCH_PAGE = 200;

const queryOf = ({ type, categoryId, tags = [] }: PostFilter, limit: number) => ({
  ouid: settings().BIZSETU_PLATFORM_ROOT,
  type,
  limit,
  categoryId,
  ...(tags.length > 0 && { tags: tags.join(','), tagStatus: 'Active' }),
});

/** Reads on from `start`, or from the top, until the feed holds `wanted` rows or has ended. */
export async function readFeed(
  api: Api,
  filter: PostFilter,
  wanted: number,
  start?: Feed,
): Promise<Feed> {
  const query = queryOf(filter, wanted === Infinity ? POSTS_PER_SEARCH_PAGE : POSTS_PER_PAGE);
  const collector = createRowCollector<Post>('identifier', start?.rows);
  const seen = new Set(start?.cursorsSeen);
  let { next, calls = 0 } = start ?? {};
  let rows: Post[];
  do {
    if (next) seen.add(JSON.stringify(next));
    const page = await api.page<Post>('/post', { query }, next);
    calls++;
    page.rows.forEach(collector.add);
    rows = collector.rows();
    const cursor = page.next && splitPostCursor(page.next, settings().BIZSETU_POST_SORT_KEY);
    next = cursor && !seen.has(JSON.stringify(cursor)) ? cursor : undefined;
  } while (next && rows.length < Math.min(wanted, LIMITS.listRows));

  const truncated = next !== undefined && rows.length >= LIMITS.listRows;
  const feed: Feed = { rows, truncated, calls, cursorsSeen: [...seen] };
  return truncated ? feed : { ...feed, next };
}
