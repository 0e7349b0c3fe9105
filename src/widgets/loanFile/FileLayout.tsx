import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';

/** Two columns of panels, or one on a narrow screen. */
export function FileLayout({ side, children }: { side: ReactNode; children: ReactNode }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 3,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
      }}
    >
      <Stack spacing={3}>{children}</Stack>
      <Stack spacing={3}>{side}</Stack>
    </Box>
  );
}
