export interface MountedLoad {
  /** The read's type and its query key. */
  id: string;
  refresh: () => void;
}

const mounted = new Set<MountedLoad>();

/** Returns the function to call on unmount. */
export function registerLoad(load: MountedLoad): () => void {
  mounted.add(load);
  return () => void mounted.delete(load);
}

export const isLoadMounted = (id: string): boolean => [...mounted].some((load) => load.id === id);

/** Refetches everything on screen. Call it when the data is known to have changed. */
export function refreshMountedLoads(): void {
  for (const { refresh } of mounted) refresh();
}
