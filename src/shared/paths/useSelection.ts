import { useCallback } from 'react';
import { useQueryParams } from './useQueryParams';

export const SELECTION_PARAM = 'identifier';

/** The row whose drawer is open. It lives in the address, so a link or a reload opens it again. */
export function useSelection() {
  const [params, change] = useQueryParams();
  return {
    id: params.get(SELECTION_PARAM),
    open: useCallback((id: string) => change({ [SELECTION_PARAM]: id }, { push: true }), [change]),
    close: () => change({ [SELECTION_PARAM]: null }),
  };
}
