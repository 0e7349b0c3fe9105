import { Button, Chip, Stack, Tab, Tabs } from '@mui/material';
import { formatNumber } from '@/domain/numbers';
import type { WorkFilter, WorkItem } from '@/resources/work/workItem';
import { useUser } from '@/session/useUser';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { EmptyState } from '@/shared/ui/EmptyState';
import type { Column } from '@/shared/ui/table/column';
import { QueueTable } from './QueueTable';
import { useQueue, type QueueStatus } from './useQueue';

const MY_TAB = 0;
const ALL_TAB = 1;

interface Props {
  /** Plural and lower case, such as "loan requests". */
  what: string;
  filter: WorkFilter;
  columns: Column<WorkItem>[];
  /** The statuses that each tab offers. The first is its default. */
  myStatuses: readonly QueueStatus[];
  allStatuses: readonly QueueStatus[];
}

/** My Tasks and All Tasks of one kind of work, with the whole view kept in the address. */
export function WorkQueue({ what, filter, columns, myStatuses, allStatuses }: Props) {
  const { username } = useUser();
  const [params, changeParams] = useQueryParams();
  const tab = params.get('tab') === String(ALL_TAB) ? ALL_TAB : MY_TAB;
  const showTab = (next: number) => changeParams({ tab: String(next), page: null });

  // Both load at once, so each tab shows its count and opens without a wait.
  const mine = useQueue({ ...filter, username }, 'myStatus', myStatuses);
  const all = useQueue(filter, 'allStatus', allStatuses);
  const tabs = [
    { label: 'My Tasks', count: mine.load.data?.length },
    { label: 'All Tasks', count: all.load.data?.length },
  ];

  const empty =
    tab === MY_TAB ? (
      <EmptyState
        title="No tasks"
        hint={`None of the ${what} assigned to you has this status.`}
        action={
          <Button variant="outlined" onClick={() => showTab(ALL_TAB)}>
            See all {what}
          </Button>
        }
      />
    ) : (
      <EmptyState title="No tasks" hint={`No ${what} have this status. Try another.`} />
    );

  return (
    <Stack spacing={2}>
      <Tabs value={tab} onChange={(_, next: number) => showTab(next)} aria-label="Whose tasks">
        {tabs.map(({ label, count }) => (
          <Tab
            key={label}
            label={label}
            iconPosition="end"
            icon={count ? <Chip component="span" label={formatNumber(count)} /> : undefined}
          />
        ))}
      </Tabs>
      <Stack role="tabpanel" aria-label={tabs[tab]?.label} spacing={2}>
        <QueueTable
          what={what}
          queue={tab === MY_TAB ? mine : all}
          columns={columns}
          empty={empty}
        />
      </Stack>
    </Stack>
  );
}
