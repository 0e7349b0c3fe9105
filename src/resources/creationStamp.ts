import { selectSession } from '@/session/sessionSlice';
import type { RootState } from '@/shared/store/rootReducer';

/** Stands in for a new record's own stamp until it is read back: a create may answer without it. */
export const creationStamp = (state: RootState) => ({
  createdBy: selectSession(state).user?.username,
  createdDate: new Date().toISOString(),
});
