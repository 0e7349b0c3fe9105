import { t } from '@lingui/core/macro';
import type { ButtonProps } from '@mui/material';
import { translate } from '@/domain/i18n';
import { syncSession } from '@/session/sessionThunks';
import { ApiError, toFailure } from '@/shared/http/failure';
import { settings } from '@/shared/settings/settings';
import { useAppDispatch } from '@/shared/store/hooks';
import { toastShown } from '@/shared/store/toasts';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import type { ExternalApp } from './externalApps';

/** Long enough to see that something is happening before the window changes. */
const LAUNCH_DELAY_MS = 1_000;

/** Clicks a detached link: only a link can navigate this window without sending a referrer. */
function leaveFor(address: string, token: string): void {
  const url = new URL(address);
  url.searchParams.set('token', token);
  Object.assign(document.createElement('a'), { href: url.href, rel: 'noreferrer' }).click();
}

/** Opens an external app with a fresh id token in its address, which is how those apps sign in. */
export function LaunchButton({
  app,
  ...props
}: Omit<ButtonProps, 'onClick'> & { app: ExternalApp }) {
  const dispatch = useAppDispatch();

  const name = translate(app.name);

  async function launch() {
    try {
      const [token] = await Promise.all([
        dispatch(syncSession({ forceRefresh: true })),
        new Promise((resolve) => setTimeout(resolve, LAUNCH_DELAY_MS)),
      ]);
      if (!token) throw new ApiError('signedOut');
      leaveFor(settings()[app.setting], token);
    } catch (error) {
      const message = t`Could not open ${name}: ${{ reason: toFailure(error).message }}`;
      dispatch(toastShown({ severity: 'error', message }));
    }
  }

  return <ActionButton aria-label={t`Open ${name}`} {...props} onClick={launch} />;
}
