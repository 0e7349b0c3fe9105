import { useEffect, useId } from 'react';

// React Router allows one blocker, so dirty forms register here and `LeaveGuard` asks for them all.
const dirtyForms = new Map<string, { isSaving: boolean }>();

/** Counts work that is being saved, since the save may yet fail. */
export const hasUnsavedWork = (): boolean => dirtyForms.size > 0;

/** Leaves out work that is being saved, since a save may end by going to another page. */
export const hasUnsubmittedEdits = (): boolean =>
  [...dirtyForms.values()].some(({ isSaving }) => !isSaving);

/** While `isUnsaved`, leaving the page or closing its drawer asks first. */
export function useUnsavedWork(isUnsaved: boolean, { isSaving = false } = {}): void {
  const id = useId();
  useEffect(() => {
    if (!isUnsaved) return;
    dirtyForms.set(id, { isSaving });
    return () => void dirtyForms.delete(id);
  }, [id, isUnsaved, isSaving]);
}
