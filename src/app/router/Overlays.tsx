import { selectSession } from '@/session/sessionSlice';
import { useAppSelector } from '@/shared/store/hooks';
import { DialogHost } from '@/shared/ui/dialogs/showDialog';
import { Toaster } from '../shell/Toaster';
import { LeaveGuard } from './LeaveGuard';

/** UI that appears only after a user action, so it can be loaded after the page. */
export default function Overlays() {
  const username = useAppSelector((state) => selectSession(state).user?.username);
  return (
    <>
      <Toaster />
      <LeaveGuard />
      {/* Keyed, so that one user's dialog is never left open for the next user. */}
      <DialogHost key={username} />
    </>
  );
}
