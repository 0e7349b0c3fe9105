import { useCallback } from 'react';
import { useLocation } from 'react-router-dom';
import { useQueryParams } from './useQueryParams';

export const SELECTION_PARAM = 'identifier';

const CLOSED = 'drawerClosed';

/**
 * The row whose drawer is open. It lives in the address, so a link or a reload opens it again, and
 * Back closes it. Drawers opened one after another share an entry, or Back would go through them all.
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
