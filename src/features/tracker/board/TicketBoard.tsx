import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { newestFirst } from '@/domain/dates';
import type { WorkFilter } from '@/resources/work/workItem';
import { useWorkList } from '@/resources/work/workSlice';
import { TICKET_STATUSES } from '@/resources/work/workStatus';
import { useUser } from '@/session/useUser';
import { deriveLoad } from '@/shared/store/load';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { ExportButton } from '@/shared/ui/table/ExportButton';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { MY_TAB, QueueTabs, useTab } from '@/widgets/workQueue/QueueTabs';
import { MY_TICKET_STATUSES, TICKET_COLUMNS, TICKET_TABS, TICKETS_TEXT } from '../ticketLists';
import { Lanes } from './Lanes';

export default function TicketBoard({ filter }: { filter: WorkFilter }) {
  const { username } = useUser();
  const isMine = useTab(TICKET_TABS.length).tab === MY_TAB;
  // The backend filters by assignee only within one status, so "mine" is filtered on the client.
  const list = useWorkList(filter);
  const all = useMemo(() => list.data && newestFirst(list.data), [list.data]);
  const mine = useMemo(
    () => all?.filter((ticket) => ticket.username === username),
    [all, username],
  );
  const load = deriveLoad(list, isMine ? mine : all);
  const tabs = [
    { label: TICKET_TABS[0], count: mine?.length },
    { label: TICKET_TABS[1], count: all?.length },
  ];

  return (
    <QueueTabs tabs={tabs}>
      <Toolbar>
        <SearchBox label={t`Search tickets`} />
        <ExportButton fileName={TICKETS_TEXT.fileName} load={load} columns={TICKET_COLUMNS} />
      </Toolbar>
      <LoadBoundary load={load} errorTitle={t`Could not load tickets`} skeleton={<CardsSkeleton />}>
        {(tickets) => (
          <Lanes tickets={tickets} statuses={isMine ? MY_TICKET_STATUSES : TICKET_STATUSES} />
        )}
      </LoadBoundary>
    </QueueTabs>
  );
}
