import { msg, t } from '@lingui/core/macro';
import { formatRupees } from '@/domain/money';
import { planFrom } from '@/domain/projectReport/planFrom';
import { financeProject } from '@/domain/projectReport/financing';
import { leavesTimeToRepay, reportInputsSchema } from '@/domain/projectReport/inputs';
import { WorkType } from '@/domain/work';
import { businessNameOf } from '@/resources/work/businessName';
import type { WorkItem } from '@/resources/work/workItem';
import { Page } from '@/shared/ui/layout/Page';
import type { Column } from '@/shared/ui/table/column';
import type { QueueText } from '@/widgets/workQueue/queueText';
import { ageColumn, statusColumn } from '@/widgets/workQueue/workColumns';
import { ReportSections } from './ReportSections';
import { businessColumn, costColumn, ownerColumn } from './requestColumns';
import { RequestQueue } from './RequestQueue';

/** Undefined when the backend keeps no inputs with the item, or none that can be calculated. */
function inputsOf(item: WorkItem) {
  const { data } = reportInputsSchema.safeParse(item.details?.dprRequestDetails);
  return leavesTimeToRepay(data?.loan) ? data : undefined;
}

function costOf(item: WorkItem) {
  const inputs = inputsOf(item);
  return inputs && financeProject(planFrom(inputs)).cost;
}

const COLUMNS: Column<WorkItem>[] = [
  { ...businessColumn, text: (item) => inputsOf(item)?.business?.name ?? businessNameOf(item) },
  { ...ownerColumn, text: (item) => inputsOf(item)?.owner?.name ?? item.createdBy },
  { ...costColumn, text: (item) => formatRupees(costOf(item)), sortValue: costOf },
  statusColumn,
  ageColumn,
];

const TEXT: QueueText = {
  title: msg`Project reports`,
  search: msg`Search project reports`,
  loadFailed: msg`Could not load project reports`,
  empty: msg`No tasks`,
  fileName: 'report-requests',
};

export default function ReportQueuePage() {
  return (
    <Page
      title={t`Project reports`}
      description={t`The project reports that businesses have generated.`}
    >
      <RequestQueue text={TEXT} type={WorkType.report} kind={t`Project report`} columns={COLUMNS}>
        {(item) => <ReportSections item={item} inputs={inputsOf(item)} />}
      </RequestQueue>
    </Page>
  );
}
