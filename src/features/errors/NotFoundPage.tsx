import ExploreOffOutlined from '@mui/icons-material/ExploreOffOutlined';
import { MessagePage } from '@/shared/ui/MessagePage';
import { WayOn } from './WayOn';

export default function NotFoundPage() {
  return (
    <main>
      <MessagePage icon={ExploreOffOutlined} title="Oops! Page Not Found." actions={<WayOn />}>
        The address may be mistyped, or the page may have moved.
      </MessagePage>
    </main>
  );
}
