import { Button, Stack } from '@mui/material';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { ErrorNotice } from '@/shared/ui/ErrorNotice';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/Skeletons';
import type { Post } from './post';
import type { PostsLoad } from './usePosts';

/** Loads the next page when scrolled into view, and when pressed, which a keyboard needs. */
function LoadMore({ more, what }: { more: NonNullable<PostsLoad['more']>; what: string }) {
  const { loading, error } = more;
  const button = useRef<HTMLButtonElement>(null);
  const load = useEffectEvent(more.load);

  useEffect(() => {
    if (loading || !button.current) return;
    const observer = new IntersectionObserver(([entry]) => {
      // Not when it was reached by Tab, or a keyboard could never get past the list.
      if (entry?.isIntersecting && !entry.target.matches(':focus')) load();
    });
    observer.observe(button.current);
    return () => observer.disconnect();
  }, [loading, error]);

  if (error) {
    return (
      <ErrorNotice
        title={`Could not load more ${what}`}
        message={error.message}
        onRetry={more.load}
      />
    );
  }
  return (
    // Never disabled, so that it keeps the focus.
    <Button ref={button} variant="outlined" onClick={more.load} sx={{ alignSelf: 'center' }}>
      {loading ? 'Loading…' : `Show more ${what}`}
    </Button>
  );
}

interface Props {
  load: PostsLoad;
  /** Plural, such as "schemes". */
  what: string;
  empty: ReactNode;
  children: (posts: Post[]) => ReactNode;
}

/** The posts of `usePosts`, with infinite scroll. */
export function PostFeed({ load, what, empty, children }: Props) {
  return (
    <LoadBoundary load={load} what={what} skeleton={<CardsSkeleton />} empty={empty}>
      {(posts) => (
        <Stack spacing={1.5}>
          {children(posts)}
          {load.more && <LoadMore more={load.more} what={what} />}
        </Stack>
      )}
    </LoadBoundary>
  );
}
