import { t } from '@lingui/core/macro';
import { useUnit } from '@/session/useUnit';
import { useOrigin } from '@/shared/paths/useOrigin';
import { EditOrReadPost } from '../posts/EditOrReadPost';

export default function FaqEditPage() {
  return <EditOrReadPost back={{ to: useOrigin(useUnit().paths.faqs), label: t`FAQs` }} />;
}
