import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { useOnReconnect } from '@/shared/hooks/useOnReconnect';
import { useAppDispatch } from '@/shared/store/hooks';
import { toastShown } from '@/shared/store/toasts';

/** The offline notice stays until dismissed or back online. Reconnecting shows a snackbar. */
export function useOfflineNotice() {
  const dispatch = useAppDispatch();
  const [isShown, setIsShown] = useState(!navigator.onLine);

  useEffect(() => {
    const show = () => setIsShown(true);
    window.addEventListener('offline', show);
    return () => window.removeEventListener('offline', show);
  }, []);

  useOnReconnect(() => {
    setIsShown(false);
    dispatch(toastShown({ severity: 'success', message: t`You are back online.` }));
  });

  return { isShown, dismiss: () => setIsShown(false) };
}
