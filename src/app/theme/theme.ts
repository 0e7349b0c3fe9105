import { createTheme } from '@mui/material';
import { controls } from './controls';
import { dataDisplay } from './dataDisplay';
import { brand, dark, light } from './palettes';
import { surfaces } from './surfaces';

const heading = (fontSize: string) => ({
  fontSize,
  fontWeight: 600,
  lineHeight: 1.3,
  letterSpacing: '-0.015em',
});

export const theme = createTheme({
  cssVariables: { colorSchemeSelector: 'data' },
  colorSchemes: { light: { palette: { ...light, brand } }, dark: { palette: { ...dark, brand } } },
  breakpoints: { values: { xs: 0, sm: 640, md: 768, lg: 1200, xl: 1536 } },
  shape: { borderRadius: 8 },
  typography: {
    fontFamily: 'var(--latin-font, "Inter Variable"), "Noto Sans Indic", system-ui, sans-serif',
    h1: heading('1.5rem'),
    h2: heading('1.125rem'),
    h3: { ...heading('0.9375rem'), letterSpacing: '-0.005em' },
    subtitle1: { fontSize: '0.875rem', fontWeight: 500, lineHeight: 1.5 },
    body1: { fontSize: '0.875rem', lineHeight: 1.55 },
    body2: { fontSize: '0.8125rem', lineHeight: 1.5 },
    button: { fontSize: '0.875rem', fontWeight: 500, textTransform: 'none' },
  },
  components: { ...surfaces, ...controls, ...dataDisplay },
});
