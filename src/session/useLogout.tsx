import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { hasUnsavedWork } from '@/shared/form/unsavedWork';
import { useAction } from '@/shared/hooks/useAction';
import { hasDrafts } from '@/shared/storage/entries';
import { useAppDispatch } from '@/shared/store/hooks';
import { ConfirmDialog } from '@/shared/ui/dialogs/ConfirmDialog';
import { logOut } from './sessionThunks';
import { useUser } from './useUser';

/** Logs out, after a warning if that would clear a draft. Render `dialog` beside the control. */
export function useLogout() {
  const dispatch = useAppDispatch();
  const { username } = useUser();
  const [isAsking, setIsAsking] = useState(false);
  const { run, pending } = useAction(() =>
    hasDrafts(username) || hasUnsavedWork() ? setIsAsking(true) : dispatch(logOut()),
  );

  const dialog = isAsking && (
    <ConfirmDialog
      title={t`Log out and lose your draft?`}
      confirmLabel={t`Log out`}
      destructive
      onConfirm={() => dispatch(logOut())}
      onClose={() => setIsAsking(false)}
    >
      <Trans>
        You have work that is not submitted yet. Logging out clears it from this device, so that the
        next person cannot see it.
      </Trans>
    </ConfirmDialog>
  );

  return { logOut: run, pending, dialog };
}
