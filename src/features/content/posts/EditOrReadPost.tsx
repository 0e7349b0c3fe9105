import { lazy, Suspense } from 'react';
import { useCan } from '@/session/usePermissions';
import { TextSkeleton } from '@/shared/ui/feedback/Skeletons';
import { PostReadPage } from './PostReadPage';

// Fetched on demand, so that a reader never downloads the editor.
const EditPost = lazy(() => import('./EditPost'));

/** One address serves both: curators edit the post, and everyone else reads it. */
export function EditOrReadPost({ back }: { back: { to: string; label: string } }) {
  if (!useCan()('CurateContent')) return <PostReadPage back={back} />;
  return (
    <Suspense fallback={<TextSkeleton lines={8} />}>
      <EditPost back={back} />
    </Suspense>
  );
}
