import { t } from '@lingui/core/macro';
import { useUnit } from '@/session/useUnit';
import { useOrigin } from '@/shared/paths/useOrigin';
import { PostReadPage } from '../posts/PostReadPage';

export default function SchemePage() {
  return (
    <PostReadPage
      back={{ to: useOrigin(useUnit().paths.schemePortal), label: t`Government schemes` }}
    />
  );
}
