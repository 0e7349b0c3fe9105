import { useUnit } from '@/session/useUnit';
import { EditOrReadPost } from '../posts/EditOrReadPost';

export default function SchemeEditPage() {
  return <EditOrReadPost back={{ to: useUnit().paths.schemes, label: 'Government schemes' }} />;
}
