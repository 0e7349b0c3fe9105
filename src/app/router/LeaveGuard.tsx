import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useRef } from 'react';
import { useBlocker, type BlockerFunction, type Location } from 'react-router-dom';
import { hasUnsavedWork, hasUnsubmittedEdits } from '@/shared/form/unsavedWork';
import { SELECTION_PARAM } from '@/shared/paths/useSelection';
import { ConfirmDialog } from '@/shared/ui/dialogs/ConfirmDialog';

/** Identifies a page and its open drawer. Changing a filter or sort does not count as leaving. */
const placeOf = ({ pathname, search }: Location) =>
  JSON.stringify([pathname, new URLSearchParams(search).get(SELECTION_PARAM)]);

const wouldLoseWork: BlockerFunction = ({ currentLocation, nextLocation }) =>
  hasUnsubmittedEdits() && placeOf(currentLocation) !== placeOf(nextLocation);

/** Asks before a navigation, a reload or a closed tab would lose unsaved work. */
export function LeaveGuard() {
  const blocker = useBlocker(wouldLoseWork);
  const isLeaving = useRef(false);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => {
      if (hasUnsavedWork()) event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, []);

  if (blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      title={t`Leave without saving?`}
      confirmLabel={t`Leave`}
      cancelLabel={t`Stay`}
      destructive
      onConfirm={() => (isLeaving.current = true)}
      onClose={() => {
        (isLeaving.current ? blocker.proceed : blocker.reset)();
        isLeaving.current = false;
      }}
    >
      <Trans>What you have changed here will be lost.</Trans>
    </ConfirmDialog>
  );
}
