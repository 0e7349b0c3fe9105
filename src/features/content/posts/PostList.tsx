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
  /** Plural, such as "schemes". */
  what: string;
  linkTo: (identifier: string) => string;
  /** More controls, after the search box. */
  children?: ReactNode;
}

/** Every post of one type, with Edit and Delete for curators. */
export function PostList({ type, what, linkTo, children }: Props) {
  const dispatch = useAppDispatch();
  const canCurate = useCan()('CurateContent');
  const categories = useCategories().data;
  const search = usePostSearch(undefined, categories);
  const load = usePosts({ type }, search);
  const hint = search.all
    ? 'Every word has to match. Try fewer words.'
    : 'None has been published yet.';

  return (
    <>
      <Toolbar>
        <SearchBox label={`Search ${what}`} />
        {children}
      </Toolbar>
      <PostFeed load={load} what={what} empty={<EmptyState title="No posts found" hint={hint} />}>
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
                    name={post.title || 'Untitled'}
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
