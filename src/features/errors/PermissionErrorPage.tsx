import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import LockOutlined from '@mui/icons-material/LockOutlined';
import { MessagePage } from '@/shared/ui/layout/MessagePage';
import { ErrorPageActions } from './ErrorPageActions';

export default function PermissionErrorPage() {
  return (
    <main>
      <MessagePage
        icon={LockOutlined}
        color="warning"
        title={t`You don't have permission for this action`}
        actions={<ErrorPageActions />}
      >
        <Trans>If you need this page, contact the admin of your organisation.</Trans>
      </MessagePage>
    </main>
  );
}
