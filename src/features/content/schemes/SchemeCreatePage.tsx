import { useUnit } from '@/session/useUnit';
import { NewPost } from '../posts/NewPost';

export default function SchemeCreatePage() {
  const back = { to: useUnit().paths.schemes, label: 'Government schemes' };
  return <NewPost title="Add a scheme" type="govtscheme" back={back} />;
}
