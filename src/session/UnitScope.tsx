import { t } from '@lingui/core/macro';
import { useLayoutEffect, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import { useEndOpening } from '@/shared/store/opening';
import { scopeChanged } from '@/shared/store/scope';
import { useLoad } from '@/shared/store/useLoad';
import { LoadFailedPage } from '@/shared/ui/feedback/LoadFailedPage';
import { enterUnit, selectUnitEntries } from './activeUnitSlice';
import { recallUnit, selectRememberedUnit } from './rememberedUnit';

/** A unit's id is sent in an HTTP header, so it must be printable ASCII. */
const POSSIBLE_ID = /^[!-~]+$/;

interface Props {
  ouid: string;
  fallback: ReactNode;
  children: ReactNode;
}

/** In a remembered unit the page starts at once. The shell hides it until the user is let in. */
function Entering({ ouid, fallback, children }: Props) {
  const { data, error, reload } = useLoad(enterUnit, ouid, selectUnitEntries, {
    polls: false,
    checksUnit: true,
  });
  const isRemembered = useAppSelector((state) => selectRememberedUnit(state) !== undefined);
  useEndOpening(data !== undefined);

  if (error?.kind === 'forbidden') return <Navigate to={paths.permissionError} replace />;
  if (error?.kind === 'notFound') return <Navigate to={paths.notFound} replace />;
  if (error && !data) {
    return <LoadFailedPage title={t`Could not open this unit`} failure={error} onRetry={reload} />;
  }
  return data || isRemembered ? children : fallback;
}

/** Makes `ouid` the active unit, and renders its children only once the store holds that unit. */
export function UnitScope(props: Props) {
  const { ouid } = props;
  const dispatch = useAppDispatch();
  const isActive = useAppSelector((state) => state.scope.ouid === ouid);
  const isPossible = POSSIBLE_ID.test(ouid);

  // Before the browser paints, so that nothing need be drawn for the moment in between.
  useLayoutEffect(() => {
    if (!isPossible) return;
    dispatch(scopeChanged(ouid));
    dispatch(recallUnit());
    // Ahead of the page's own calls, which would otherwise take every connection.
    void dispatch(enterUnit(ouid));
    // Clear the unit, so pages outside a unit do not call as the last one, which may deny access.
    return () => void dispatch(scopeChanged(null));
  }, [dispatch, ouid, isPossible]);

  if (!isPossible) return <Navigate to={paths.notFound} replace />;
  return isActive && <Entering key={ouid} {...props} />;
}
