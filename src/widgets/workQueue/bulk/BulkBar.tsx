import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Close from '@mui/icons-material/Close';
import {
  Button,
  CircularProgress,
  GlobalStyles,
  IconButton,
  Paper,
  Typography,
} from '@mui/material';
import { formatNumber } from '@/domain/numbers';
import type { Assignee } from '@/resources/work/transitions';
import type { WorkItem } from '@/resources/work/workItem';
import { kindOfWork } from '@/resources/work/workKinds';
import type { Load } from '@/shared/store/load';
import type { Column } from '@/shared/ui/table/column';
import { useExport } from '@/shared/ui/table/useExport';
import { BulkMenus } from './BulkMenus';
import type { Bulk } from './useBulk';

interface Props {
  fileName: string;
  bulk: Bulk;
  columns: Column<WorkItem>[];
  people?: Load<Assignee[]>;
}

/** Scroll padding that keeps a focused control above the bar, which is three lines on a phone. */
const keepFocusClear = <GlobalStyles styles={{ ':root': { scrollPaddingBottom: 220 } }} />;

/** Floats under a queue while rows are checked. */
export default function BulkBar({ fileName, bulk, columns, people }: Props) {
  const exporting = useExport(fileName, columns);
  const kind = bulk.items.map(kindOfWork)[0] ?? 'request';

  return (
    <Paper
      role="group"
      aria-label={t`Selected rows`}
      sx={{
        position: 'sticky',
        bottom: { xs: 60, md: 24 },
        alignSelf: 'center',
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        justifyContent: 'center',
        gap: 1,
        py: 1,
        px: 2,
        borderColor: 'text.disabled',
        boxShadow: 3,
      }}
    >
      {keepFocusClear}
      {bulk.change.pending && <CircularProgress size={16} aria-label={t`Updating`} />}
      <Typography role="status" variant="subtitle1" sx={{ mr: 1 }}>
        {t`${{ count: formatNumber(bulk.items.length) }} selected`}
      </Typography>
      <BulkMenus kind={kind} change={bulk.change} people={people} />
      <Button
        size="small"
        variant="outlined"
        loading={exporting.pending}
        onClick={() => exporting.run(bulk.items)}
      >
        <Trans>Export selected</Trans>
      </Button>
      <IconButton size="small" edge="end" aria-label={t`Clear selection`} onClick={bulk.uncheck}>
        <Close fontSize="small" />
      </IconButton>
    </Paper>
  );
}
