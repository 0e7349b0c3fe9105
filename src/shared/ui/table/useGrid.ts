import { deferredModule } from '../../hooks/deferredModule';
import { useAfterPaint } from '../../hooks/useAfterPaint';

const { load, useModule } = deferredModule(async () => ({
  Grid: (await import('./Grid')).default,
}));

export const loadGrid = load;

/**
 * The grid is larger than the rest of a page, so the first rows do not wait for it. If its download
 * fails, the plain rows stay, and they can still be searched, paged and opened.
 */
export const useGrid = () => useModule(useAfterPaint());
