import { formatRupees, storedAmount } from '@/domain/money';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import type { WorkItem } from '@/resources/work/workItem';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import type { Column } from '@/shared/ui/table/column';

export const businessNameOf = (item: WorkItem) =>
  fundingDetailsOf(item).businessName || item.title || nameFromUnitId(item.clientOrg);

export const businessColumn: Column<WorkItem> = {
  id: 'business',
  header: 'Business',
  text: businessNameOf,
  flex: 1.6,
  primary: true,
};

export const ownerColumn: Column<WorkItem> = {
  id: 'owner',
  header: 'Owner',
  text: (item) => fundingDetailsOf(item).primaryOwnerName,
  flex: 1.2,
  secondary: true,
};

export const industryColumn: Column<WorkItem> = {
  id: 'industry',
  header: 'Industry',
  text: (item) => fundingDetailsOf(item).industry,
  flex: 1.2,
  secondary: true,
};

export const costColumn: Column<WorkItem> = {
  id: 'cost',
  header: 'Project cost',
  text: (item) => formatRupees(fundingDetailsOf(item).totalCost),
  sortValue: (item) => storedAmount(fundingDetailsOf(item).totalCost),
  width: 140,
  align: 'right',
};
