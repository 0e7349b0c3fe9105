import { WorkStatus } from '@/domain/work';
import type { WorkItem } from '@/resources/work/workItem';
import { statusToParam } from '@/resources/work/workStatus';
import type { ParamChanges } from '@/shared/paths/useQueryParams';
import { ALL_TAB, MY_TAB } from './QueueTabs';

/** The query parameter changes that make a queue show `item` to this user. */
export function paramsToShow(item: WorkItem, username: string): ParamChanges {
  const status = statusToParam(item.status ?? WorkStatus.open);
  const list: ParamChanges =
    item.username === username
      ? { tab: String(MY_TAB), myStatus: status }
      : { tab: String(ALL_TAB), allStatus: status };
  return { ...list, q: null, page: null };
}
