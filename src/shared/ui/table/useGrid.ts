import { useEffect, useState } from 'react';
import { useAfterPaint } from '../../hooks/useAfterPaint';
import type Grid from './Grid';

let downloaded: { Grid: typeof Grid } | undefined;

export async function loadGrid() {
  downloaded = { Grid: (await import('./Grid')).default };
  return downloaded;
}

/** Lazy-loads the grid. It is larger than the rest of a page, so the first rows do not wait. */
export function useGrid() {
  const [grid, setGrid] = useState(downloaded);
  const isPainted = useAfterPaint();
  useEffect(() => {
    // If the download fails, the plain rows stay, and they can still be searched, paged and opened.
    if (isPainted && !grid) loadGrid().then(setGrid, () => undefined);
  }, [isPainted, grid]);
  return grid;
}
