import { Navigate } from 'react-router-dom';
import { profileHome, registrationPath } from '@/session/homePaths';
import { useDefaultUnit } from '@/session/useDefaultUnit';
import { unitPaths } from '@/shared/paths/unitPaths';
import { Splash } from '@/shared/ui/feedback/Splash';
import type { EntranceState } from './UnitEntrancePage';

/** Where a user lands after login: by their profile, else the unit's configuration. */
export default function HomeRedirect() {
  const { profile, isKnown, ouid } = useDefaultUnit();
  if (!isKnown) return <Splash />;
  if (!ouid) return <Navigate to={registrationPath(profile.data)} replace />;

  const { root, dashboard } = unitPaths(ouid);
  const state: EntranceState = { unlessConfigured: dashboard };
  return <Navigate to={profileHome(profile.data, ouid) ?? root} state={state} replace />;
}
