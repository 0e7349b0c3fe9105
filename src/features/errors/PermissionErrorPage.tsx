import LockOutlined from '@mui/icons-material/LockOutlined';
import { MessagePage } from '@/shared/ui/MessagePage';
import { WayOn } from './WayOn';

export default function PermissionErrorPage() {
  return (
    <main>
      <MessagePage
        icon={LockOutlined}
        color="warning"
        title="You don't have permission for this action"
        actions={<WayOn />}
      >
        If you need this page, contact the admin of your organisation.
      </MessagePage>
    </main>
  );
}
