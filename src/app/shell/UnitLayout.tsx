import { Outlet, useParams } from 'react-router-dom';
import { UnitScope } from '@/session/UnitScope';
import { ShellSkeleton } from './ShellSkeleton';

/** The address is the only source of the active unit, so Back, links and a second tab all work. */
export function UnitLayout({ fixedUnit = '' }: { fixedUnit?: string }) {
  const { ouid = fixedUnit } = useParams();
  return (
    <UnitScope ouid={ouid} fallback={<ShellSkeleton />}>
      <Outlet />
    </UnitScope>
  );
}
