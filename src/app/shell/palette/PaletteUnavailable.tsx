import { useEffect } from 'react';
import { useAppDispatch } from '@/shared/store/hooks';
import { toastShown } from '@/shared/store/toasts';

const message = '“Go to” could not load. Use the menu, or reload when you have saved your work.';

/** Stands in for a palette whose code could not be fetched, so that the page under it survives. */
export function PaletteUnavailable({ onClose }: { onClose: () => void }) {
  const dispatch = useAppDispatch();
  useEffect(() => {
    dispatch(toastShown({ severity: 'error', message }));
    onClose();
  }, [dispatch, onClose]);
  return null;
}
