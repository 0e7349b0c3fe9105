import { Toaster } from '../shell/Toaster';
import { LeaveGuard } from './LeaveGuard';

/** What appears only after the user has done something, and so can download after the page. */
export default function Overlays() {
  return (
    <>
      <Toaster />
      <LeaveGuard />
    </>
  );
}
