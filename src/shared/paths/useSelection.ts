import { useCallback } from 'react';
import { useLocation } from 'react-router-dom';
import { useQueryParams } from './useQueryParams';

export const SELECTION_PARAM = 'identifier';

const CLOSED = 'drawerClosed';

/**
 * The row whose drawer is open. It is kept in the URL, so a link or reload reopens it and Back
 * closes it. Drawers opened one after another share a history entry, so Back skips them all.
 */
export function useSelection() {
  const [params, change] = useQueryParams();
  const push = useLocation().state !== CLOSED;
  return {
    id: params.get(SELECTION_PARAM),
    open: useCallback((id: string) => change({ [SELECTION_PARAM]: id }, { push }), [change, push]),
    close: () => change({ [SELECTION_PARAM]: null }, { state: CLOSED }),
  };
}
