import { styled } from '@mui/material';

/** Deep indigo in both colour schemes, with a focus ring that shows on it. */
export const BrandSurface = styled('div')({
  color: 'var(--mui-palette-brand-contrastText)',
  background:
    'radial-gradient(70% 110% at 78% 70%, var(--mui-palette-brand-dark), var(--mui-palette-brand-main))',
  '& :focus-visible': { outlineColor: 'var(--mui-palette-brand-contrastText) !important' },
});
