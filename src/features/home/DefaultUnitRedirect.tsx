import { Navigate, useLocation } from 'react-router-dom';
import { registrationPath } from '@/session/homePaths';
import { useDefaultUnit } from '@/session/useDefaultUnit';
import { unitPaths } from '@/shared/paths/unitPaths';
import { Splash } from '@/shared/ui/feedback/Splash';

/** Sends an address with no unit, such as `/dashboard`, to the same page of the default unit. */
export default function DefaultUnitRedirect() {
  const { pathname, search } = useLocation();
  const { profile, isKnown, ouid } = useDefaultUnit();
  if (!isKnown) return <Splash />;
  const to = ouid ? unitPaths(ouid).root + pathname + search : registrationPath(profile.data);
  return <Navigate to={to} replace />;
}
