import type { ThemeOptions } from '@mui/material';
import { colour, STATUS_COLOURS, tint } from './tokens';

/** Chips, avatars and progress. */
export const dataDisplay: ThemeOptions['components'] = {
  MuiChip: {
    defaultProps: { size: 'small' },
    styleOverrides: {
      root: {
        borderRadius: 6,
        fontSize: '0.75rem',
        fontWeight: 500,
        variants: [...STATUS_COLOURS, 'primary' as const].map((color) => ({
          props: { color, variant: 'filled' },
          style: { color: colour(`${color}-main`), backgroundColor: tint(color, 0.11) },
        })),
      },
    },
  },
  MuiAvatar: {
    styleOverrides: {
      root: { fontWeight: 600 },
      colorDefault: {
        '&&': { color: colour('primary-main'), backgroundColor: tint('primary', 0.14) },
      },
    },
  },
  MuiLinearProgress: {
    styleOverrides: { root: { borderRadius: 2, backgroundColor: colour('divider') } },
  },
};
