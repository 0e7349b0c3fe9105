import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** A cell with a smaller second line. */
export function TwoLines({ caption, children }: { caption: string; children: ReactNode }) {
  return (
    <Stack sx={{ minWidth: 0 }}>
      <Typography variant="inherit" component="span" noWrap>
        {children}
      </Typography>
      <Typography variant="caption" color="textSecondary" title={caption} noWrap>
        {caption}
      </Typography>
    </Stack>
  );
}
