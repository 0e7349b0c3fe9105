import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import SearchOff from '@mui/icons-material/SearchOff';
import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import { useMemo } from 'react';
import { formatNumber } from '@/domain/numbers';
import { EmptyState } from '../feedback/EmptyState';
import { TableSkeleton } from '../feedback/Skeletons';
import { AfterContent } from '../layout/AfterContent';
import type { GridProps } from './Grid';
import { Pager } from './Pager';
import { PlainRows } from './PlainRows';
import { useGrid } from './useGrid';
import { useTableView } from './useTableView';

interface Props<Row> extends Omit<GridProps<Row>, 'sort' | 'onSort'> {
  /** Every row loaded so far. The table searches, sorts and pages them; it never fetches. */
  rows: Row[];
  /** True while more rows may arrive. */
  loading?: boolean;
  pageSize?: number;
  paramPrefix?: string;
}

/** A table whose search (see `SearchBox`), sort and page are kept in the URL. */
export function DataTable<Row extends object>(props: Props<Row>) {
  const { rows, loading = false, pageSize = 10, paramPrefix, ...gridProps } = props;
  const view = useTableView(rows, props.columns, paramPrefix);
  const { Grid } = useGrid() ?? { Grid: PlainRows };
  const total = view.rows.length;
  const pageCount = Math.max(1, Math.ceil(total / pageSize));
  const page = Math.min(view.page, pageCount);
  const start = (page - 1) * pageSize;
  const pageRows = useMemo(
    () => view.rows.slice(start, start + pageSize),
    [view.rows, start, pageSize],
  );

  const [first, last, count] = [Math.min(start + 1, total), start + pageRows.length, total].map(
    formatNumber,
  ) as [string, string, string];

  const ticked = props.checked?.ids;
  const countTicked = (some: Row[]) =>
    ticked?.size ? some.filter((row) => ticked.has(props.getRowId(row))).length : 0;
  const hiddenTicks = countTicked(rows) - countTicked(view.rows);
  const hiddenTicksNotice = hiddenTicks > 0 && (
    <Alert severity="info" role="status" sx={{ mb: 1.5 }}>
      {plural(hiddenTicks, {
        one: '# ticked row is hidden by the search, and stays ticked.',
        other: '# ticked rows are hidden by the search, and stay ticked.',
      })}
    </Alert>
  );

  if (total === 0 && view.search) {
    if (loading) return <TableSkeleton />;
    return (
      <div>
        {hiddenTicksNotice}
        <EmptyState
          icon={SearchOff}
          title={t`Nothing matches “${{ search: view.search }}”`}
          hint={t`Every word has to match. Try fewer words, or another filter.`}
          action={
            <Button variant="outlined" onClick={view.clearSearch}>
              <Trans>Clear search</Trans>
            </Button>
          }
        />
      </div>
    );
  }

  return (
    <div>
      {hiddenTicksNotice}
      {/* In a flex column the grid takes the height of its rows. */}
      <Box sx={{ display: 'flex', flexDirection: 'column' }}>
        <Grid {...gridProps} rows={pageRows} sort={view.sort} onSort={view.setSort} />
      </Box>
      <Stack
        direction="row"
        sx={{ mt: 1.5, gap: 1, flexWrap: 'wrap', alignItems: 'center', minHeight: 28 }}
      >
        <Typography role="status" variant="body2" color="textSecondary" sx={{ flexGrow: 1 }}>
          {t`${first}–${last} of ${count}`}
          {loading && <span aria-hidden> · {t`Loading…`}</span>}
        </Typography>
        <AfterContent>
          <Pager count={pageCount} page={page} onChange={view.setPage} />
        </AfterContent>
      </Stack>
    </div>
  );
}
