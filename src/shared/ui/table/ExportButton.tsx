import { Trans } from '@lingui/react/macro';
import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button } from '@mui/material';
import type { Load } from '@/shared/store/load';
import { useQueryParams } from '../../paths/useQueryParams';
import type { Column } from './column';
import { searchRows, sortRows } from './rowView';
import { useExport } from './useExport';
import { readView } from './useTableView';

interface Props<Row> {
  /** Without its extension. */
  fileName: string;
  load: Load<Row[]>;
  columns: Column<Row>[];
}

/** Exports every page of a table, searched and sorted as it is on screen. */
export function ExportButton<Row extends object>({ fileName, load, columns }: Props<Row>) {
  const [params] = useQueryParams();
  const exporting = useExport(fileName, columns);
  const { data: rows = [], loading } = load;

  function exportView() {
    const { search, sortColumn, descending } = readView(params, columns);
    exporting.run(sortRows(searchRows(rows, columns, search), sortColumn, descending));
  }

  return (
    <Button
      variant="outlined"
      startIcon={<DownloadOutlined />}
      // Disabled while loading, so that a partial list is never exported as if complete.
      disabled={loading || rows.length === 0}
      loading={exporting.pending}
      onClick={exportView}
      sx={{ ml: 'auto' }}
    >
      <Trans>Export CSV</Trans>
    </Button>
  );
}
