import { Navigate } from 'react-router-dom';
import { useDefaultUnit } from '@/session/useDefaultUnit';
import { paths } from '@/shared/paths/paths';
import { ShellSkeleton } from './ShellSkeleton';
import { UnitLayout } from './UnitLayout';

/** For a page with no unit in its address, which works in the user's default unit. */
export function DefaultUnitLayout() {
  const { isKnown, profile, ouid } = useDefaultUnit();
  if (!isKnown && !profile.data) return <ShellSkeleton />;
  return ouid ? <UnitLayout fixedUnit={ouid} /> : <Navigate to={paths.permissionError} replace />;
}
