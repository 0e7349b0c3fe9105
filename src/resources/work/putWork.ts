import { publishQuery } from '@/session/entityRules';
import { apiPath } from '@/shared/http/address';
import type { Tools } from '@/shared/store/thunks';
import { readAgain, refuseIfClosed } from './readAgain';
import type { WorkChanges, WorkItem } from './workItem';
import { kindOfWork } from './workKinds';

export interface WorkUpdate {
  /** As it was read, so that fields we do not know survive. */
  item: WorkItem;
  changes: WorkChanges;
}

/** By work item. An update replaces the whole record, so each waits for the last and builds on it. */
const lastSaves = new Map<string, Promise<WorkItem>>();

export async function putWork({ item, changes }: WorkUpdate, tools: Tools): Promise<WorkItem> {
  const { identifier } = item;
  const isDecision = Boolean(changes.chosenAction);
  // Several units work on one request, and the backend keeps whichever record it was sent last.
  const isContested = isDecision || kindOfWork(item) === 'request';

  const query = publishQuery(tools.state, 'work', 'U');
  const save = Promise.allSettled([lastSaves.get(identifier)]).then(async ([last]) => {
    const justSaved = last.status === 'fulfilled' ? last.value : undefined;
    const current = justSaved ?? (isContested ? await readAgain(item, tools) : item);
    if (isDecision || (isContested && item.status !== 'CLOSED')) refuseIfClosed(current, tools);
    const updated = { ...item, ...current, ...changes };
    await tools.api.put(apiPath`/work/${identifier}`, updated, { query });
    return updated;
  });
  lastSaves.set(identifier, save);
  try {
    return await save;
  } finally {
    if (lastSaves.get(identifier) === save) lastSaves.delete(identifier);
  }
}
