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
  what: string;
  bulk: Bulk;
  columns: Column<WorkItem>[];
  people?: Load<Assignee[]>;
}

/** The bar wraps to three lines on a phone, and a focused control has to stop above them. */
const keepFocusClear = <GlobalStyles styles={{ ':root': { scrollPaddingBottom: 220 } }} />;

/** Floats under a queue while rows are checked. */
export function BulkBar({ what, bulk, columns, people }: Props) {
  const exporting = useExport(what, columns);
  const kind = bulk.items.map(kindOfWork)[0] ?? 'request';

  return (
    <Paper
      role="group"
      aria-label="Selected rows"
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
      {bulk.change.pending && <CircularProgress size={16} aria-label="Updating" />}
      <Typography role="status" variant="subtitle1" sx={{ mr: 1 }}>
        {formatNumber(bulk.items.length)} selected
      </Typography>
      <BulkMenus kind={kind} change={bulk.change} people={people} />
      <Button
        size="small"
        variant="outlined"
        loading={exporting.pending}
        onClick={() => exporting.run(bulk.items)}
      >
        Export selected
      </Button>
      <IconButton size="small" edge="end" aria-label="Clear selection" onClick={bulk.uncheck}>
        <Close fontSize="small" />
      </IconButton>
    </Paper>
  );
}
