import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** A grid of labelled, read-only values. */
export function Facts({ children }: { children: ReactNode }) {
  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(200px, 45%), 1fr))',
        gap: 2,
      }}
    >
      {children}
    </Box>
  );
}

interface FactProps {
  label: string;
  /** Takes the whole row: for addresses and long text. */
  wide?: boolean;
  children?: ReactNode;
}

export function Fact({ label, wide = false, children }: FactProps) {
  const isMissing = children === undefined || children === null || children === '';
  return (
    <Box sx={{ minWidth: 0, gridColumn: wide ? '1 / -1' : undefined }}>
      <Typography component="dt" variant="body2" color="textSecondary">
        {label}
      </Typography>
      <Typography component="dd" sx={{ whiteSpace: 'pre-wrap' }}>
        {isMissing ? '—' : children}
      </Typography>
    </Box>
  );
}
