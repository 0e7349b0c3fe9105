import { msg, t } from '@lingui/core/macro';
import { formatRupees } from '@/domain/money';
import { fromPayload, payloadSchema } from '@/domain/projectReport/payload';
import { costOfPlan } from '@/domain/projectReport/planFacts';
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

/** Undefined when the backend keeps no payload with the item, or none that can be read. */
function planOf(item: WorkItem) {
  const { data } = payloadSchema.safeParse(item.details?.dprRequestDetails);
  return data && fromPayload(data);
}

function costOf(item: WorkItem) {
  const plan = planOf(item);
  return plan && costOfPlan(plan);
}

const COLUMNS: Column<WorkItem>[] = [
  { ...businessColumn, text: (item) => planOf(item)?.business?.name ?? businessNameOf(item) },
  { ...ownerColumn, text: (item) => planOf(item)?.promoter?.name ?? item.createdBy },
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
        {(item) => <ReportSections item={item} plan={planOf(item)} />}
      </RequestQueue>
    </Page>
  );
}
