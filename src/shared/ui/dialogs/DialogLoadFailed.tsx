import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent } from 'react';
import { useAppDispatch } from '../../store/hooks';
import { toastShown } from '../../store/toasts';

/** The fallback for a lazy dialog that failed to load: it shows an error and closes. */
export function DialogLoadFailed({ onClose }: { onClose: () => void }) {
  const dispatch = useAppDispatch();
  const giveUp = useEffectEvent(() => {
    const message = t`That could not load. Check your connection, save your work and reload.`;
    dispatch(toastShown({ severity: 'error', message }));
    onClose();
  });
  useEffect(() => giveUp(), []);
  return null;
}
