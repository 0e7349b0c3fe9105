import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { Post } from '@/resources/post/post';
import { usePost } from '@/resources/post/postSlice';
import { RecordPage } from '@/shared/ui/layout/RecordPage';

interface Props {
  back: { to: string; label: string };
  /** The whole page, once there is a post. */
  children: (post: Post) => ReactNode;
}

/** Loads the post that the route's `id` names. */
export function PostLoader({ back, children }: Props) {
  const load = usePost(useParams().id ?? '');
  return (
    <RecordPage load={load} kind={t`Post`} missing={t`No post details found`} back={back}>
      {children}
    </RecordPage>
  );
}
