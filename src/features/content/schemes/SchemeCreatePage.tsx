import { t } from '@lingui/core/macro';
import { useUnit } from '@/session/useUnit';
import { NewPost } from '../posts/NewPost';

export default function SchemeCreatePage() {
  const back = { to: useUnit().paths.schemes, label: t`Government schemes` };
  return <NewPost title={t`Add a scheme`} type="govtscheme" back={back} />;
}
