import type { WorkItem } from '@/resources/work/workItem';
import { investmentTermsIn } from '@/domain/investmentTerms';
import type { Column } from '@/shared/ui/table/column';
import { TwoLines } from '@/shared/ui/table/TwoLines';
import { termsInBrief } from '@/widgets/requestDetails/TermsFacts';
import { costColumn } from './requestColumns';

/** The project's cost, above the terms if the request states any. */
export const investmentColumn: Column<WorkItem> = {
  ...costColumn,
  width: 160,
  render: (item) => (
    <TwoLines caption={termsInBrief(investmentTermsIn(item.detail))}>
      {costColumn.text(item) || '—'}
    </TwoLines>
  ),
};
