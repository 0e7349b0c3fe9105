import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { translate, type Translatable } from '@/domain/i18n';
import { WorkStatus } from '@/domain/work';
import type { Assignee } from '@/resources/work/transitions';
import type { WorkFilter, WorkItem } from '@/resources/work/workItem';
import { useUser } from '@/session/useUser';
import { useAfterPaint } from '@/shared/hooks/useAfterPaint';
import type { Load } from '@/shared/store/load';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { TableSkeleton } from '@/shared/ui/feedback/Skeletons';
import type { Column } from '@/shared/ui/table/column';
import { QueueTable } from './QueueTable';
import { ALL_TAB, MY_TAB, QueueTabs, useTab } from './QueueTabs';
import type { QueueText } from './queueText';
import { useQueue } from './useQueue';

interface Props {
  text: QueueText;
  filter: WorkFilter;
  columns: Column<WorkItem>[];
  /** The statuses that All tasks offers. The first is its default. */
  statuses: readonly WorkStatus[];
  /** The statuses that My tasks offers. Defaults to `statuses` without Open. */
  myStatuses?: readonly WorkStatus[];
  /** True where work is closed by approving or rejecting it. */
  awaitsDecision?: boolean;
  tabLabels?: readonly [mine: Translatable, all: Translatable];
  /** Who can be given this work, if not everyone in the unit. */
  people?: Load<Assignee[]>;
  thirdTab?: { label: string; count?: number; content: ReactNode };
}

/** My tasks and All tasks of one kind of work, with the whole view kept in the address. */
export function WorkQueue(props: Props) {
  const { text, filter, columns, statuses, people, thirdTab, awaitsDecision = false } = props;
  const { myStatuses = statuses.filter((status) => status !== WorkStatus.open) } = props;
  const { tabLabels = [t`My tasks`, t`All tasks`] } = props;
  const emptyTitle = translate(text.empty);
  const { username } = useUser();

  // Both load at once, so each tab shows its count and opens without a wait.
  const mine = useQueue({ ...filter, username }, 'myStatus', myStatuses);
  const all = useQueue(filter, 'allStatus', statuses);
  const tabs = [
    { label: tabLabels[0], count: mine.load.data?.length },
    { label: tabLabels[1], count: all.load.data?.length },
    ...(thirdTab ? [thirdTab] : []),
  ];
  const { tab, showTab } = useTab(tabs.length);

  // The calls leave when the first render ends, so it is kept short.
  const isPainted = useAfterPaint();
  if (!isPainted && !mine.load.data && !all.load.data) return <TableSkeleton />;

  const empty =
    tab === MY_TAB ? (
      <EmptyState
        title={emptyTitle}
        hint={t`Nothing that is assigned to you has this status.`}
        action={
          <Button variant="outlined" onClick={() => showTab(ALL_TAB)}>
            <Trans>See all</Trans>
          </Button>
        }
      />
    ) : (
      <EmptyState title={emptyTitle} hint={t`Nothing has this status. Try another.`} />
    );

  return (
    <QueueTabs tabs={tabs}>
      {tab > ALL_TAB ? (
        thirdTab?.content
      ) : (
        <QueueTable
          text={text}
          queue={tab === MY_TAB ? mine : all}
          columns={columns}
          empty={empty}
          people={people}
          awaitsDecision={awaitsDecision}
        />
      )}
    </QueueTabs>
  );
}
