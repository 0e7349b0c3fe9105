import LockOutlined from '@mui/icons-material/LockOutlined';
import { MessagePage } from '@/shared/ui/layout/MessagePage';
import { ErrorPageActions } from './ErrorPageActions';

export default function PermissionErrorPage() {
  return (
    <main>
      <MessagePage
        icon={LockOutlined}
        color="warning"
        title="You don't have permission for this action"
        actions={<ErrorPageActions />}
      >
        If you need this page, contact the admin of your organisation.
      </MessagePage>
    </main>
  );
}
