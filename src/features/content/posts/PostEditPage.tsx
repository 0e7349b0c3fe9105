import { t } from '@lingui/core/macro';
import { useUnit } from '@/session/useUnit';
import { useOrigin } from '@/shared/paths/useOrigin';
import { EditOrReadPost } from './EditOrReadPost';

export default function PostEditPage() {
  return <EditOrReadPost back={{ to: useOrigin(useUnit().paths.posts), label: t`Posts` }} />;
}
