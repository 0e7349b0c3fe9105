import { Box, type Breakpoint } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  /** Each is a length, or a share of what is left, such as `2fr`. */
  widths: [string, string];
  /** A narrower screen has one column. */
  from?: Breakpoint;
  children: ReactNode;
}

export function TwoColumns({ widths, from = 'lg', children }: Props) {
  const columns = widths.map((width) => `minmax(0, ${width})`).join(' ');
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 3,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', [from]: columns },
      }}
    >
      {children}
    </Box>
  );
}
