import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { TwoColumns } from '@/shared/ui/layout/TwoColumns';

/** Two columns of panels, or one on a narrow screen. */
export function LoanFileLayout({ side, children }: { side: ReactNode; children: ReactNode }) {
  return (
    <TwoColumns widths={['3fr', '2fr']}>
      <Stack spacing={3}>{children}</Stack>
      <Stack spacing={3}>{side}</Stack>
    </TwoColumns>
  );
}
