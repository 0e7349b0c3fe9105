import { useEffect, useRef } from 'react';
import { useBlocker, type BlockerFunction, type Location } from 'react-router-dom';
import { hasUnsavedWork } from '@/shared/form/unsavedWork';
import { SELECTION_PARAM } from '@/shared/paths/useSelection';

/** A page and its open drawer. A change of filter or sort is not leaving. */
const placeOf = ({ pathname, search }: Location) =>
  JSON.stringify([pathname, new URLSearchParams(search).get(SELECTION_PARAM)]);

const wouldLoseWork: BlockerFunction = ({ currentLocation, nextLocation }) =>
  hasUnsavedWork() && placeOf(currentLocation) !== placeOf(nextLocation);

/** Holds a navigation that would lose unsaved work. Defined while the user has yet to decide. */
export function useLeaveBlocker() {
  const blocker = useBlocker(wouldLoseWork);
  const isLeaving = useRef(false);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => {
      if (hasUnsavedWork()) event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, []);

  if (blocker.state !== 'blocked') return undefined;
  return {
    leave: () => {
      isLeaving.current = true;
    },
    close: () => {
      if (isLeaving.current) blocker.proceed();
      else blocker.reset();
      isLeaving.current = false;
    },
  };
}
