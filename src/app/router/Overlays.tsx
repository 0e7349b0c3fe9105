import { selectSession } from '@/session/sessionSlice';
import { useAppSelector } from '@/shared/store/hooks';
import { DialogHost } from '@/shared/ui/dialogs/showDialog';
import { Toaster } from '../shell/Toaster';
import { LeaveGuard } from './LeaveGuard';

/** What can appear over any page. */
export function Overlays() {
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
