import type { PaletteColor, PaletteOptions } from '@mui/material';

// Every `main` reads at 4.5:1 or better on both backgrounds, and on its own tint in a chip.
// The exception is `secondary`, the saffron accent, which is for artwork and badges, not for text.

export const light: PaletteOptions = {
  primary: { main: '#4338ca', dark: '#312e81', light: '#6366f1' },
  secondary: { main: '#f59e0b', contrastText: '#1c1305' },
  success: { main: '#166534' },
  warning: { main: '#92400e' },
  error: { main: '#b91c1c' },
  info: { main: '#075985' },
  text: { primary: '#0f172a', secondary: '#526077', disabled: '#8592a6' },
  background: { default: '#f8fafc', paper: '#ffffff' },
  divider: '#e2e8f0',
  action: { active: '#526077', hover: 'rgba(15, 23, 42, 0.04)' },
};

export const dark: PaletteOptions = {
  primary: { main: '#a5b4fc', dark: '#c7d2fe', light: '#818cf8', contrastText: '#1e1b4b' },
  secondary: { main: '#fbbf24', contrastText: '#1c1305' },
  success: { main: '#6ee7a0' },
  warning: { main: '#fcd34d' },
  error: { main: '#fca5a5', dark: '#fecaca' },
  info: { main: '#7dd3fc' },
  text: { primary: '#e8edf5', secondary: '#9eabbf', disabled: '#64748b' },
  background: { default: '#0b1120', paper: '#121a2b' },
  divider: '#243049',
  action: { active: '#9eabbf', hover: 'rgba(232, 237, 245, 0.06)' },
};

/** The deep indigo behind the login artwork and other brand panels, the same in both schemes. */
export const brand = { main: '#1e1b4b', light: '#c7d2fe', dark: '#312e81', contrastText: '#fff' };

declare module '@mui/material/styles' {
  interface Palette {
    brand: PaletteColor;
  }
  interface PaletteOptions {
    brand?: PaletteColor;
  }
}
