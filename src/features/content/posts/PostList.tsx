import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { PostType } from '@/resources/post/post';
import { usePostSearch } from '@/resources/post/postSearch';
import { deletePost } from '@/resources/post/postSlice';
import { usePosts } from '@/resources/post/usePosts';
import { useCategories } from '@/resources/postcategory/categorySlice';
import { useCan } from '@/session/usePermissions';
import { useAppDispatch } from '@/shared/store/hooks';
import { RowActions } from '@/shared/ui/buttons/RowActions';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { PostFeed } from '@/widgets/posts/PostFeed';
import { PostCard } from './PostCard';

interface Props {
  type: PostType;
  searchLabel: string;
  errorTitle: string;
  linkTo: (identifier: string) => string;
  /** More controls, after the search box. */
  children?: ReactNode;
}

/** Every post of one type, with Edit and Delete for curators. */
export function PostList({ type, searchLabel, errorTitle, linkTo, children }: Props) {
  const dispatch = useAppDispatch();
  const canCurate = useCan()('CurateContent');
  const categories = useCategories().data;
  const search = usePostSearch(undefined, categories);
  const load = usePosts({ type }, search);
  const hint = search.all
    ? t`Every word has to match. Try fewer words.`
    : t`None has been published yet.`;

  return (
    <>
      <Toolbar>
        <SearchBox label={searchLabel} />
        {children}
      </Toolbar>
      <PostFeed
        load={load}
        errorTitle={errorTitle}
        empty={<EmptyState title={t`No posts found`} hint={hint} />}
      >
        {(posts) =>
          posts.map((post) => (
            <PostCard
              key={post.identifier}
              post={post}
              to={linkTo(post.identifier)}
              categories={categories}
              actions={
                canCurate && (
                  <RowActions
                    name={post.title || t`Untitled`}
                    edit={linkTo(post.identifier)}
                    onDelete={() => dispatch(deletePost(post.identifier)).unwrap()}
                  />
                )
              }
            />
          ))
        }
      </PostFeed>
    </>
  );
}
