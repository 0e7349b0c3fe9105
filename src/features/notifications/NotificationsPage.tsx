import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import NotificationsOutlined from '@mui/icons-material/NotificationsOutlined';
import { Box, Button, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { formatDate, newestFirst, timeOf } from '@/domain/dates';
import { isOpen, statusLabel, type Notification } from '@/resources/notification/notification';
import { useNotifications } from '@/resources/notification/notificationSlice';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { useSelection } from '@/shared/paths/useSelection';
import { deriveLoad, deriveRecord } from '@/shared/store/load';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { MissingSelection } from '@/shared/ui/feedback/MissingSelection';
import { TableSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Page } from '@/shared/ui/layout/Page';
import type { Column } from '@/shared/ui/table/column';
import { DataTable } from '@/shared/ui/table/DataTable';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { CloseAllDialog } from './CloseAllDialog';
import { NotificationChip } from './NotificationChip';
import { NotificationDrawer } from './NotificationDrawer';

/** A phone has no room for the other columns, and many notifications share a name. */
function NameCell({
  notification: { notifName, notifDetail, createdDate },
}: {
  notification: Notification;
}) {
  return (
    <Box sx={{ minWidth: 0 }}>
      <Typography variant="subtitle1" component="div" noWrap>
        {notifName || '—'}
      </Typography>
      <Typography
        variant="caption"
        component="div"
        color="textSecondary"
        noWrap
        sx={{ display: { md: 'none' } }}
      >
        {[formatDate(createdDate), notifDetail].filter(Boolean).join(' · ')}
      </Typography>
    </Box>
  );
}

const COLUMNS: Column<Notification>[] = [
  {
    id: 'name',
    header: msg`Notification`,
    text: (row) => row.notifName,
    render: (row) => <NameCell notification={row} />,
    primary: true,
  },
  { id: 'detail', header: msg`Detail`, text: (row) => row.notifDetail, flex: 2, secondary: true },
  {
    id: 'status',
    header: msg`Status`,
    text: statusLabel,
    render: (row) => <NotificationChip notification={row} />,
    width: 100,
  },
  {
    id: 'date',
    header: msg`Received`,
    text: (row) => formatDate(row.createdDate),
    sortValue: (row) => timeOf(row.createdDate),
    width: 130,
    secondary: true,
  },
];

export default function NotificationsPage() {
  const unit = useUnit();
  const load = useNotifications();
  const selection = useSelection();
  const [params, changeParams] = useQueryParams();
  const [isClosingAll, setIsClosingAll] = useState(false);

  const showsAll = params.get('all') === 'true';
  const all = useMemo(() => load.data && newestFirst(load.data), [load.data]);
  const open = useMemo(() => all?.filter(isOpen) ?? [], [all]);
  const shown = all && (showsAll ? all : open);
  const selected = deriveRecord(
    load,
    all?.find(({ identifier }) => identifier === selection.id),
  );

  return (
    <Page
      title={t`Notifications`}
      description={t`Shared by everyone in ${{ name: unit.name }}.`}
      action={
        open.length > 0 && (
          <Button variant="outlined" onClick={() => setIsClosingAll(true)}>
            <Trans>Close all</Trans>
          </Button>
        )
      }
    >
      <MissingSelection load={selected}>
        <Trans>That notification no longer exists.</Trans>
      </MissingSelection>
      <Toolbar>
        <SearchBox label={t`Search notifications`} />
        <FormControlLabel
          label={t`View all notifications`}
          control={<Checkbox checked={showsAll} />}
          onChange={(_, checked) => changeParams({ all: checked ? 'true' : null, page: null })}
          sx={{ m: 0 }}
        />
      </Toolbar>
      <LoadBoundary
        load={deriveLoad(load, shown)}
        errorTitle={t`Could not load notifications`}
        skeleton={<TableSkeleton />}
        empty={
          <EmptyState
            icon={NotificationsOutlined}
            title={showsAll ? t`No notifications yet` : t`You are all caught up`}
            hint={t`Decisions on your requests and new assignments will appear here.`}
          />
        }
      >
        {(rows) => (
          <DataTable
            label={t`Notifications`}
            rows={rows}
            columns={COLUMNS}
            getRowId={(row) => row.identifier}
            onOpen={(row) => selection.open(row.identifier)}
          />
        )}
      </LoadBoundary>

      {selected.data && (
        <NotificationDrawer notification={selected.data} onClose={selection.close} />
      )}
      {isClosingAll && <CloseAllDialog open={open} onClose={() => setIsClosingAll(false)} />}
    </Page>
  );
}
