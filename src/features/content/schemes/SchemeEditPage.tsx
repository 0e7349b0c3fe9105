import { t } from '@lingui/core/macro';
import { useUnit } from '@/session/useUnit';
import { useOrigin } from '@/shared/paths/useOrigin';
import { EditOrReadPost } from '../posts/EditOrReadPost';

export default function SchemeEditPage() {
  return (
    <EditOrReadPost
      back={{ to: useOrigin(useUnit().paths.schemes), label: t`Government schemes` }}
    />
  );
}
