import { t } from '@lingui/core/macro';
import { useUnit } from '@/session/useUnit';
import { NewPost } from '../posts/NewPost';

export default function FaqCreatePage() {
  return (
    <NewPost title={t`Add an FAQ`} type="Faq" back={{ to: useUnit().paths.faqs, label: t`FAQs` }} />
  );
}
