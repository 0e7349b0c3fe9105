import { useUnit } from '@/session/useUnit';
import { EditOrReadPost } from '../posts/EditOrReadPost';

export default function FaqEditPage() {
  return <EditOrReadPost back={{ to: useUnit().paths.faqs, label: 'FAQs' }} />;
}
