import { useUnit } from '@/session/useUnit';
import { EditOrReadPost } from './EditOrReadPost';

export default function PostEditPage() {
  return <EditOrReadPost back={{ to: useUnit().paths.posts, label: 'Posts' }} />;
}
