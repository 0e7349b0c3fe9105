import { styled } from '@mui/material';

/** As many columns of cards or tiles as fit. */
export const CardGrid = styled('div')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(275px, 100%), 1fr))',
  gap: theme.spacing(2),
}));
