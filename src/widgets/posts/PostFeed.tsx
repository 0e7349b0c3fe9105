import { t } from '@lingui/core/macro';
import { Button, Stack } from '@mui/material';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { Post } from '@/resources/post/post';
import type { PostsLoad } from '@/resources/post/usePosts';
import { ErrorNotice } from '@/shared/ui/feedback/ErrorNotice';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';

/** A search may find thousands of posts at once, which would take seconds to render. */
const DRAWN_AT_ONCE = 20;

/** Loads the next page when scrolled into view, and when pressed, which a keyboard needs. */
function LoadMore({ more }: { more: NonNullable<PostsLoad['more']> }) {
  const { loading, error } = more;
  const button = useRef<HTMLButtonElement>(null);
  const load = useEffectEvent(more.load);

  useEffect(() => {
    if (loading || !button.current) return;
    const observer = new IntersectionObserver(([entry]) => {
      // Skip if reached by Tab, or keyboard users could never get past the list.
      if (entry?.isIntersecting && !entry.target.matches(':focus')) load();
    });
    observer.observe(button.current);
    return () => observer.disconnect();
  }, [loading, error]);

  if (error) {
    return (
      <ErrorNotice title={t`Could not load more`} message={error.message} onRetry={more.load} />
    );
  }
  return (
    // Never disabled, so that it keeps the focus.
    <Button ref={button} variant="outlined" onClick={more.load} sx={{ alignSelf: 'center' }}>
      {loading ? t`Loading…` : t`Show more`}
    </Button>
  );
}

interface Props {
  load: PostsLoad;
  errorTitle: string;
  empty: ReactNode;
  /** Posts with a higher score come first. Must be a stable reference. */
  scoreOf?: (post: Post) => number;
  children: (posts: Post[]) => ReactNode;
}

const bestFirst = (posts: Post[], scoreOf: (post: Post) => number): Post[] =>
  posts
    .map((post) => ({ post, score: scoreOf(post) }))
    .sort((a, b) => b.score - a.score)
    .map(({ post }) => post);

/** The posts of `usePosts`, with infinite scroll. */
export function PostFeed({ load, errorTitle, empty, scoreOf, children }: Props) {
  const { data } = load;
  const ordered = useMemo(
    () => data && (scoreOf ? bestFirst(data, scoreOf) : data),
    [data, scoreOf],
  );

  // A new search or filter resets to one page. Plain browsing renders every post scrolled to.
  const { search } = useLocation();
  const [scrolled, setScrolled] = useState({ search, count: DRAWN_AT_ONCE });
  const count = scrolled.search === search ? scrolled.count : DRAWN_AT_ONCE;
  const drawn = load.isReadInBulk ? ordered?.slice(0, count) : ordered;
  const drawMore = () => setScrolled({ search, count: count + DRAWN_AT_ONCE });
  const more = drawn?.length === data?.length ? load.more : { loading: false, load: drawMore };

  return (
    <LoadBoundary
      load={{ ...load, data: drawn }}
      errorTitle={errorTitle}
      skeleton={<CardsSkeleton />}
      empty={empty}
    >
      {(posts) => (
        <Stack spacing={1.5}>
          {children(posts)}
          {more && <LoadMore more={more} />}
        </Stack>
      )}
    </LoadBoundary>
  );
}
