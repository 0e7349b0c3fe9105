import { t } from '@lingui/core/macro';
import { Box, Paper, Skeleton, Stack } from '@mui/material';

const statusProps = () => ({ role: 'status', 'aria-label': t`Loading` });
const times = (count: number) => Array.from({ length: count }, (_, index) => index);

/** One bar a row, since the rows themselves wait while this is drawn. */
export function TableSkeleton({ rows = 6 }: { rows?: number }) {
  return (
    <Paper {...statusProps()} sx={{ px: 2, py: 0.5 }}>
      {times(rows).map((row) => (
        <Skeleton
          key={row}
          height={48}
          sx={{ transform: 'scaleY(0.3)', transformOrigin: 'center' }}
        />
      ))}
    </Paper>
  );
}

export function CardsSkeleton({ cards = 3 }: { cards?: number }) {
  return (
    <Stack {...statusProps()} spacing={1.5}>
      {times(cards).map((card) => (
        <Skeleton key={card} variant="rounded" height={88} />
      ))}
    </Stack>
  );
}

export function TextSkeleton({ lines = 4 }: { lines?: number }) {
  return (
    <Box {...statusProps()}>
      {times(lines).map((line) => (
        <Skeleton key={line} height={32} width={line % 2 ? '60%' : '90%'} />
      ))}
    </Box>
  );
}
