import { useEffect, useEffectEvent, useMemo } from 'react';
import type { Failure } from '@/shared/http/failure';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import type { Load } from '@/shared/store/load';
import { queryKey } from '@/shared/store/queryKey';
import { useList } from '@/shared/store/useRecords';
import type { Post, PostFilter } from './post';
import { fetchMorePosts, fetchPosts, fetchPostsInBulk, posts, selectPosts } from './postSlice';

export interface PostsLoad extends Load<Post[]> {
  /** True when it may hold far more posts than the reader has scrolled to. */
  isReadInBulk?: boolean;
  /** Defined while the backend has further pages. */
  more?: { loading: boolean; error?: Failure; load: () => void };
}

interface Options {
  /** Keeps only the posts that pass. Must be a stable reference. */
  matches?: (post: Post) => boolean;
  /** Reads every page without being asked, as a search must. */
  all?: boolean;
}

/** A list of posts. Its data is never an empty list while a later page might hold a match. */
export function usePosts(filter: PostFilter, { matches, all = false }: Options = {}): PostsLoad {
  const dispatch = useAppDispatch();
  const load = useList(posts, fetchPosts, filter);
  const key = queryKey(filter);
  const { next, isReadInBulk } =
    useAppSelector((state) => selectPosts(state).lists[key]?.data) ?? {};
  const request = useAppSelector((state) => selectPosts(state).more[key]);
  const matching = useMemo(
    () => (matches ? load.data?.filter(matches) : load.data),
    [load.data, matches],
  );

  const isRefreshing = useAppSelector(
    (state) => selectPosts(state).lists[key]?.status === 'loading',
  );
  const loading = load.loading || isRefreshing || request?.status === 'loading';
  // Ignore a next-page error from before the list's last refetch, so that the page is retried.
  const listedAt = useAppSelector((state) => selectPosts(state).lists[key]?.requestedAt ?? 0);
  const error = request && request.requestedAt >= listedAt ? request.error : undefined;
  const isStillLooking = next !== undefined && matching?.length === 0;
  const isSearching = all || isStillLooking;
  const fetchNextPage = isSearching ? fetchPostsInBulk : fetchMorePosts;
  const loadMore = () => void (loading || dispatch(fetchNextPage(filter)));
  const shouldReadOn = next !== undefined && isSearching && !loading && !error;

  const readOn = useEffectEvent(loadMore);
  useEffect(() => {
    if (shouldReadOn) readOn();
  }, [shouldReadOn, next]);

  if (isStillLooking) return { data: undefined, loading, error, reload: loadMore };
  return {
    ...load,
    data: matching,
    isReadInBulk,
    more: next && { loading, error, load: loadMore },
  };
}
