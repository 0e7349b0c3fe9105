import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import RocketLaunchOutlined from '@mui/icons-material/RocketLaunchOutlined';
import { Button, LinearProgress, Stack } from '@mui/material';
import { useEffect, useState } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { awaitedUnit } from '@/resources/workorder/registration';
import { homeOfType } from '@/session/homePaths';
import { selectGrants } from '@/session/sessionSlice';
import { syncSession } from '@/session/sessionThunks';
import { useUser } from '@/session/useUser';
import { useAction } from '@/shared/hooks/useAction';
import { paths } from '@/shared/paths/paths';
import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import { MessagePage } from '@/shared/ui/layout/MessagePage';
import { useBackOff } from '../useBackOff';
import type { WaitState } from './useRegister';

const SLOW_AFTER_MS = 20_000;

/** Waits for the new unit, which can be detected only as a new policy in a refreshed token. */
export default function SettingUpPage() {
  const dispatch = useAppDispatch();
  const { username } = useUser();
  const { units } = useAppSelector(selectGrants);
  const [awaited] = useState(() => awaitedUnit.read({ username }));
  const passedState = useLocation().state as WaitState | null;
  const since = (awaited ?? passedState)?.requestedAt;
  const [checkedAt, setCheckedAt] = useState(Date.now);

  const refresh = useAction(() =>
    dispatch(syncSession({ forceRefresh: true })).finally(() => setCheckedAt(Date.now())),
  );
  const isReady = units.length > 0;
  useBackOff(refresh.run, !isReady);
  useEffect(() => {
    if (isReady) awaitedUnit.remove({ username });
  }, [isReady, username]);

  if (isReady) {
    const isAwaited = awaited && units.some(({ subject }) => subject === awaited.ouid);
    const home = isAwaited ? homeOfType(awaited.ouid, awaited.orgType) : paths.home;
    return <Navigate to={home} replace />;
  }
  if (since === undefined) return <Navigate to={paths.home} replace />;

  const isSlow = checkedAt - since > SLOW_AFTER_MS;
  const actions = isSlow && (
    <>
      <Button variant="contained" loading={refresh.pending} onClick={() => refresh.run()}>
        <Trans>Check now</Trans>
      </Button>
      <Button variant="outlined" component={Link} to={paths.help}>
        <Trans>Contact support</Trans>
      </Button>
      <Button component={Link} to={paths.home} onClick={() => awaitedUnit.remove({ username })}>
        <Trans>Register again</Trans>
      </Button>
    </>
  );
  return (
    <MessagePage
      icon={RocketLaunchOutlined}
      title={t`Your company is setting up`}
      actions={actions}
    >
      <Stack spacing={2}>
        {awaited && <strong>{awaited.name}</strong>}
        <div role="status">
          {isSlow
            ? t`This is taking longer than usual. We keep checking, and you can close this page and log in later.`
            : t`Will be ready in 5 sec.`}{' '}
          {refresh.failure?.message}
        </div>
        <LinearProgress aria-label={t`Setting up`} />
      </Stack>
    </MessagePage>
  );
}
