import { msg } from '@lingui/core/macro';
import { formatRupees, storedAmount } from '@/domain/money';
import { businessNameOf } from '@/resources/work/businessName';
import type { WorkItem } from '@/resources/work/workItem';
import { INDUSTRIES } from '@/resources/workorder/businessOptions';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { labelOf } from '@/shared/ui/pickers/option';
import type { Column } from '@/shared/ui/table/column';

export const businessColumn: Column<WorkItem> = {
  id: 'business',
  header: msg`Business`,
  text: businessNameOf,
  flex: 1.6,
  primary: true,
};

export const ownerColumn: Column<WorkItem> = {
  id: 'owner',
  header: msg`Owner`,
  text: (item) => fundingDetailsOf(item).primaryOwnerName,
  flex: 1.2,
  secondary: true,
};

export const industryColumn: Column<WorkItem> = {
  id: 'industry',
  header: msg`Industry`,
  text: (item) => labelOf(INDUSTRIES, fundingDetailsOf(item).industry),
  flex: 1.2,
  secondary: true,
};

export const costColumn: Column<WorkItem> = {
  id: 'cost',
  header: msg`Project cost`,
  text: (item) => formatRupees(fundingDetailsOf(item).totalCost),
  sortValue: (item) => storedAmount(fundingDetailsOf(item).totalCost),
  width: 140,
  align: 'right',
};
