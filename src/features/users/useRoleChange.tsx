import { useEffect, useRef, useState } from 'react';
import { syncSession } from '@/session/sessionThunks';
import { useUser } from '@/session/useUser';
import { paths } from '@/shared/paths/paths';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { ConfirmDialog } from '@/shared/ui/ConfirmDialog';

interface Change {
  username: string;
  removesAdmin: boolean;
  save: () => Promise<unknown>;
  doneTo: string;
}

/** Saves a change of someone's roles, asking first if it takes away the user's own admin role. */
export function useRoleChange() {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const self = useUser().username;
  const [answer, setAnswer] = useState<(isSure: boolean) => void>();

  // The new roles are fetched once this page has gone, since its guard may no longer let it stay.
  const hasChangedOwn = useRef(false);
  useEffect(
    () => () => {
      // If this fails, the next minute's refresh brings them instead.
      if (hasChangedOwn.current)
        dispatch(syncSession({ forceRefresh: true })).catch(() => undefined);
    },
    [dispatch],
  );

  async function apply({ username, removesAdmin, save, doneTo }: Change) {
    const isOwnLoss = removesAdmin && username === self;
    if (isOwnLoss && !(await new Promise<boolean>((resolve) => setAnswer(() => resolve)))) {
      throw new Error('Nothing was changed.');
    }
    await save();
    hasChangedOwn.current = username === self;
    navigate(isOwnLoss ? paths.home : doneTo);
  }

  const dialog = answer && (
    <ConfirmDialog
      title="Give up your own admin role?"
      confirmLabel="Remove my admin role"
      destructive
      onConfirm={() => answer(true)}
      onClose={() => {
        answer(false);
        setAnswer(undefined);
      }}
    >
      You will lose these pages at once, and only another admin can give the role back.
    </ConfirmDialog>
  );

  return { apply, dialog };
}
