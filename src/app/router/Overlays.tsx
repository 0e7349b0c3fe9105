import { selectSession } from '@/session/sessionSlice';
import { useAppSelector } from '@/shared/store/hooks';
import { DialogHost } from '@/shared/ui/dialogs/showDialog';
import { Toaster } from '../shell/Toaster';
import { LeaveGuard } from './LeaveGuard';

/** What appears only after the user has done something, and so can download after the page. */
export default function Overlays() {
  const username = useAppSelector((state) => selectSession(state).user?.username);
  return (
    <>
      <Toaster />
      <LeaveGuard />
      {/* Keyed, so that one user's question is never left on screen for the next. */}
      <DialogHost key={username} />
    </>
  );
}
