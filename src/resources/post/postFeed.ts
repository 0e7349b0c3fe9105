import { LIMITS } from '@/domain/limits';
import type { Api, List } from '@/shared/http/api';
import type { Cursor } from '@/shared/http/envelope';
import { splitPostCursor } from '@/shared/http/postCursor';
import { createRowCollector } from '@/shared/http/rowCollector';
import { settings } from '@/shared/settings/settings';
import type { Post, PostFilter } from './post';

/** Browsing asks for five at a time. Whatever needs many posts at once reads them in bulk. */
const POSTS_PER_PAGE = 5;
const POSTS_PER_BULK_PAGE = 200;

/** A list that is read a page at a time, as the reader asks for more. */
export interface Feed extends List<Post> {
  /** Absent once the list has ended. */
  next?: Cursor;
  cursorsSeen?: string[];
  /** True once a search or a match has read it. */
  isReadInBulk?: boolean;
}

const queryOf = ({ type, categoryId, tags = [] }: PostFilter, limit: number) => ({
  ouid: settings().BIZSETU_PLATFORM_ROOT,
  type,
  limit,
  categoryId,
  // eslint-disable-next-line lingui/no-unlocalized-strings -- a stored value
  ...(tags.length > 0 && { tags: tags.join(','), tagStatus: 'Active' }),
});

interface ReadOptions {
  /** The feed to go on from. Without one, reading starts at the top. */
  start?: Feed;
  /** How many rows the feed should hold. */
  wanted?: number;
  inBulk?: boolean;
}

/** Reads pages until the feed holds the rows wanted, or has ended. */
export async function readFeed(
  api: Api,
  filter: PostFilter,
  { start, wanted = POSTS_PER_PAGE, inBulk = false }: ReadOptions,
): Promise<Feed> {
  const query = queryOf(filter, inBulk ? POSTS_PER_BULK_PAGE : POSTS_PER_PAGE);
  const isReadInBulk = inBulk || start?.isReadInBulk;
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
  const feed: Feed = { rows, truncated, calls, isReadInBulk, cursorsSeen: [...seen] };
  return truncated ? feed : { ...feed, next };
}
