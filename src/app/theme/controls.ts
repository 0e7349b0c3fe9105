import type { ThemeOptions } from '@mui/material';
import { colour, hairline, tint } from './tokens';

/** Buttons, fields and navigation. */
export const controls: ThemeOptions['components'] = {
  MuiButtonBase: { defaultProps: { disableRipple: true } },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: {
      root: {
        whiteSpace: 'nowrap',
        // On a phone, a long label in a form or in Tamil wraps rather than widening the page.
        '@media (max-width: 639px)': {
          'form &, main &:lang(ta), [role=dialog] &:lang(ta)': { whiteSpace: 'normal' },
        },
        variants: [
          {
            props: { variant: 'outlined', color: 'primary' },
            style: {
              color: colour('text-primary'),
              backgroundColor: colour('background-paper'),
              borderColor: colour('divider'),
              '&:hover': { borderColor: colour('text-disabled') },
            },
          },
        ],
      },
      sizeSmall: { paddingInline: 8, minWidth: 0 },
    },
  },
  MuiIconButton: { styleOverrides: { root: { borderRadius: 8 } } },
  MuiLink: { styleOverrides: { root: { textUnderlineOffset: 2 } } },
  MuiCheckbox: { defaultProps: { size: 'small', disableRipple: true } },

  // Labels stand above their fields instead of floating inside them.
  MuiInputLabel: {
    defaultProps: { shrink: true },
    styleOverrides: {
      root: {
        position: 'static',
        transform: 'none',
        maxWidth: 'none',
        marginBottom: 6,
        whiteSpace: 'normal',
        fontSize: '0.8125rem',
        fontWeight: 500,
        '&, &.Mui-focused, &.Mui-error': { color: colour('text-primary') },
      },
    },
  },
  MuiOutlinedInput: {
    styleOverrides: {
      root: {
        backgroundColor: colour('background-paper'),
        // iOS zooms the page when a field with smaller text takes focus.
        '@media (pointer: coarse)': { fontSize: '1rem' },
      },
      input: { '&::placeholder': { color: colour('text-secondary'), opacity: 1 } },
      notchedOutline: { top: 0, borderColor: colour('text-disabled'), legend: { display: 'none' } },
    },
  },
  MuiFormHelperText: { styleOverrides: { root: { marginInline: 0 } } },
  MuiTabs: {
    defaultProps: { variant: 'scrollable', scrollButtons: false },
    styleOverrides: { root: { minHeight: 40, borderBottom: hairline }, list: { gap: 16 } },
  },
  MuiTab: {
    styleOverrides: {
      root: { minHeight: 40, minWidth: 0, padding: '8px 4px', outlineOffset: '-2px !important' },
    },
  },
  MuiPagination: { defaultProps: { shape: 'rounded', size: 'small' } },
  MuiStepLabel: {
    styleOverrides: { label: { '&.MuiStepLabel-alternativeLabel': { marginTop: 8 } } },
  },
  MuiStepConnector: { styleOverrides: { line: { borderColor: colour('divider') } } },
  MuiStepIcon: { styleOverrides: { root: { color: colour('text-secondary') } } },
  MuiListItemIcon: { styleOverrides: { root: { minWidth: 32, color: colour('text-secondary') } } },
  MuiListItemButton: {
    styleOverrides: {
      root: {
        borderRadius: 8,
        '&.Mui-selected, &.Mui-selected .MuiListItemIcon-root': { color: colour('primary-main') },
        '&.Mui-selected': { backgroundColor: tint('primary', 0.1) },
      },
    },
  },
};
