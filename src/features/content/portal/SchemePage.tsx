import { useUnit } from '@/session/useUnit';
import { PostReadPage } from '../posts/PostReadPage';

export default function SchemePage() {
  return <PostReadPage back={{ to: useUnit().paths.schemePortal, label: 'Information Portal' }} />;
}
