import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'react';
import { syncSession } from '@/session/sessionThunks';
import { useUser } from '@/session/useUser';
import { paths } from '@/shared/paths/paths';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { askUser } from '@/shared/ui/dialogs/ChoiceDialog';

interface Change {
  username: string;
  removesAdmin: boolean;
  /** Refetches everyone's roles. Called only when users give up their own admin role. */
  isLastAdmin: () => Promise<boolean>;
  save: () => Promise<unknown>;
  doneTo: string;
}

async function confirmOwnLoss({ isLastAdmin }: Change): Promise<void> {
  if (await isLastAdmin())
    throw new Error(t`You are the only admin. Make someone else an admin first.`);
  const isSure = await askUser({
    title: t`Give up your own admin role?`,
    text: t`You will lose these pages at once, and only another admin can give the role back.`,
    choices: [{ value: true, label: t`Remove my admin role`, destructive: true }],
  });
  if (!isSure) throw new Error(t`Nothing was changed.`);
}

/** Saves a change of someone's roles, asking first if it takes away the user's own admin role. */
export function useRoleChange() {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const self = useUser().username;

  // Fetch the new roles only after unmount, since they may fail this page's permission guard.
  const hasChangedOwn = useRef(false);
  useEffect(
    () => () => {
      // If this fails, the next minute's refresh brings them instead.
      if (hasChangedOwn.current)
        dispatch(syncSession({ forceRefresh: true })).catch(() => undefined);
    },
    [dispatch],
  );

  return async (change: Change) => {
    const isOwnLoss = change.removesAdmin && change.username === self;
    if (isOwnLoss) await confirmOwnLoss(change);
    await change.save();
    hasChangedOwn.current = change.username === self;
    navigate(isOwnLoss ? paths.home : change.doneTo);
  };
}
