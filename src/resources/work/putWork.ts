import { publishQuery } from '@/session/entityRules';
import { apiPath } from '@/shared/http/address';
import type { Tools } from '@/shared/store/thunks';
import type { WorkChanges, WorkItem } from './workItem';

export interface WorkUpdate {
  /** As it was read, so that fields we do not know survive. */
  item: WorkItem;
  changes: WorkChanges;
}

/** By work item. An update replaces the whole record, so two must never overtake each other. */
const lastSaves = new Map<string, Promise<unknown>>();

export async function putWork({ item, changes }: WorkUpdate, tools: Tools): Promise<WorkItem> {
  const { identifier } = item;
  const updated = { ...item, ...changes };
  const query = publishQuery(tools.state, 'work', 'U');
  const save = Promise.allSettled([lastSaves.get(identifier)]).then(() =>
    tools.api.put(apiPath`/work/${identifier}`, updated, { query }),
  );
  lastSaves.set(identifier, save);
  try {
    await save;
    return updated;
  } finally {
    if (lastSaves.get(identifier) === save) lastSaves.delete(identifier);
  }
}
