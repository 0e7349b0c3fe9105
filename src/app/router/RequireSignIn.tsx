import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Link } from '@mui/material';
import { Suspense, useState } from 'react';
import { Navigate, Outlet, useLocation, useMatch, useParams } from 'react-router-dom';
import { SYSTEM_UNIT } from '@/domain/policies';
import { selectSession } from '@/session/sessionSlice';
import { restoreSession } from '@/session/sessionThunks';
import { hasUnsavedWork } from '@/shared/form/unsavedWork';
import { queryString } from '@/shared/http/address';
import { paths } from '@/shared/paths/paths';
import { settings } from '@/shared/settings/settings';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { LoadFailedPage } from '@/shared/ui/feedback/LoadFailedPage';
import { Splash } from '@/shared/ui/feedback/Splash';

const LoginAgainDialog = lazyWithFallback(
  () => import('@/features/auth/LoginAgainDialog'),
  () => (
    <Alert severity="warning" sx={{ position: 'fixed', inset: '0 0 auto', zIndex: 'snackbar' }}>
      <Trans>
        Your sign-in has expired. To keep what you typed,{' '}
        <Link href={paths.login()} target="_blank">
          log in from another tab
        </Link>{' '}
        and come back.
      </Trans>
    </Alert>
  ),
);

export function RequireSignIn() {
  const dispatch = useAppDispatch();
  const { status, user, failure } = useAppSelector(selectSession);
  const { pathname, search, hash } = useLocation();
  const address = pathname + search + hash;
  // Any single word could be a unit's id, and a visitor cannot ask the backend whether it is.
  const { ouid } = useParams();
  const knownUnits = [SYSTEM_UNIT, settings().BIZSETU_PLATFORM_ROOT];
  const isBareName = useMatch('/:name') && ouid !== undefined && !knownUnits.includes(ouid);

  // What to do depends on how the sign-in ended, so that is noted at the moment it does.
  const [seen, setSeen] = useState({ status, loggedOutHere: false, keepsPage: false });
  if (seen.status !== status) {
    setSeen({
      status,
      loggedOutHere: status === 'signedOut' && ['signedIn', 'expired'].includes(seen.status),
      keepsPage: status === 'expired' && hasUnsavedWork(),
    });
  }

  if (status === 'restoring') return <Splash />;
  if (failure) {
    const retry = () => void dispatch(restoreSession());
    return (
      <LoadFailedPage title={t`Could not check your sign-in`} failure={failure} onRetry={retry} />
    );
  }
  if (seen.loggedOutHere) return <Navigate to={paths.landing} replace />;
  if (status === 'signedOut' && isBareName) {
    return <Navigate to={paths.notFound + queryString({ redirect: address })} replace />;
  }
  if (status !== 'signedIn' && !seen.keepsPage) {
    return <Navigate to={paths.login(address)} replace />;
  }
  return (
    <>
      <Outlet key={user?.username} />
      {seen.keepsPage && (
        <Suspense>
          <LoginAgainDialog />
        </Suspense>
      )}
    </>
  );
}
