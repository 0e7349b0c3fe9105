import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import type { WorkItem } from './workItem';

/** The business that a request comes from. */
export const businessNameOf = (item: WorkItem): string =>
  fundingDetailsOf(item).businessName || item.title || nameFromUnitId(item.clientOrg);
