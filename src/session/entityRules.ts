import type { RootState } from '@/shared/store/rootReducer';
import { selectActiveUnit } from './activeUnitSlice';

/** The query that a create, update or delete carries when the unit's entity rules list it. */
export function publishQuery(
  state: RootState,
  entity: 'work' | 'orgunit',
  action: 'C' | 'U' | 'D',
) {
  const rule = selectActiveUnit(state)?.config('core').entityRules?.[entity];
  return rule?.publishToApiTopic?.actions?.includes(action) ? { publishToApiTopic: true } : {};
}
