import { createSlice } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { settings } from '@/shared/settings/settings';
import { createdRow, recordCreated } from '@/shared/store/created';
import { queryKey, trackQuery, type Queries } from '@/shared/store/query';
import { emptyRecords, recordDeleted, recordSaved, type Records } from '@/shared/store/records';
import { slices, type RootState } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useRecord } from '@/shared/store/useRecords';
import type { Post, PostFields, PostFilter } from './post';
import { POSTS_PER_PAGE, readFeed, type Feed } from './postFeed';

interface PostState extends Records<Post> {
  lists: Queries<Feed>;
  /** The progress of each list's next page. */
  more: Queries<Feed>;
}

declare module '@/shared/store/rootReducer' {
  interface Slices {
    post: PostState;
  }
}

const feedIn = (state: RootState, filter: PostFilter) => state.post?.lists[queryKey(filter)]?.data;

/** A refetch reads as far as the reader had scrolled, so the list does not shrink under them. */
export const fetchPosts = createRead('post/fetchList', (filter: PostFilter, { api, state }) =>
  readFeed(api, filter, feedIn(state, filter)?.rows.length || POSTS_PER_PAGE),
);

export const fetchMorePosts = createRead('post/fetchMore', (filter: PostFilter, { api, state }) => {
  const feed = feedIn(state, filter);
  return readFeed(api, filter, (feed?.rows.length ?? 0) + 1, feed);
});

const fetchPost = createRead('post/fetch', (identifier: string, { api }) =>
  api.get<Post>(apiPath`/post/${identifier}`),
);

export const createPost = createWrite(
  'post/create',
  { done: 'Post created successfully', failed: 'Creating the post failed' },
  async (fields: PostFields, { api }) =>
    createdRow<Post>(fields, await api.post<Post>('/post', fields)),
);

export const updatePost = createWrite(
  'post/update',
  { done: 'Post updated successfully', failed: 'Updating the post failed' },
  async (post: Post, { api }) => {
    const query = { ouid: settings().BIZSETU_PLATFORM_ROOT };
    const answer = await api.put<Post>(apiPath`/post/${post.identifier}`, post, { query });
    return { ...post, lastModifiedDate: answer.lastModifiedDate ?? post.lastModifiedDate };
  },
);

export const deletePost = createWrite(
  'post/delete',
  { done: 'Post deleted successfully', failed: 'Deleting the post failed' },
  (identifier: string, { api }) => api.delete(apiPath`/post/${identifier}`),
);

const initialState: PostState = { ...emptyRecords<Post>('identifier'), more: {} };

const slice = createSlice({
  name: 'post',
  initialState,
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchPosts, (state) => state.lists);
    trackQuery(builder, fetchMorePosts, (state) => state.more);
    trackQuery(builder, fetchPost, (state) => state.details);
    builder
      .addCase(createPost.fulfilled, (state, { payload, meta }) => {
        recordCreated<Post>(state, payload, meta.at);
      })
      .addCase(updatePost.fulfilled, (state, { payload, meta }) => {
        recordSaved<Post>(state, payload, meta.at);
      })
      .addCase(deletePost.fulfilled, (state, { meta }) => {
        recordDeleted<Post>(state, meta.arg, meta.at);
      })
      .addMatcher(fetchMorePosts.fulfilled.match, (state, { payload, meta }) => {
        const list = state.lists[queryKey(meta.arg)];
        const more = state.more[queryKey(meta.arg)];
        // If the list was read again from the top meanwhile, this continues one that has gone.
        if (list && more && list.requestedAt <= more.requestedAt) list.data = payload;
      });
  },
}).injectInto(slices);

export const selectPosts = slice.selectSlice;

export const usePost = (identifier: string) => useRecord(fetchPost, identifier, selectPosts);
