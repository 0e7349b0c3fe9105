import type { ThemeOptions } from '@mui/material';
import { colour, floatingShadow, hairline, STATUS_COLOURS, tint } from './tokens';

const floating = { border: hairline, boxShadow: floatingShadow, backgroundImage: 'none' };

/** The page itself, and what lies on or above it. */
export const surfaces: ThemeOptions['components'] = {
  MuiCssBaseline: {
    styleOverrides: {
      // Keeps a focused control clear of the top bar and the phone's bottom bar.
      html: { scrollPaddingBlock: 72 },
      body: { overflowWrap: 'break-word' },
      // Indian scripts have marks above and below letters, which collide with tighter spacing.
      ':root:not(:lang(en)) :is(.MuiTypography-h1, .MuiTypography-h2, .MuiTypography-h3)': {
        letterSpacing: 0,
        lineHeight: 1.4,
      },
      'body :focus-visible:not(.MuiInputBase-input, [tabindex="-1"]), body .Mui-focusVisible': {
        outline: `2px solid ${colour('primary-main')}`,
        outlineOffset: 1,
      },
      '[tabindex="-1"]:focus': { outline: 'none' },
      '@media (prefers-reduced-motion: reduce)': {
        '*, ::before, ::after': {
          animationDuration: '0.01ms !important',
          animationIterationCount: '1 !important',
          transitionDuration: '0.01ms !important',
        },
      },
    },
  },
  MuiStack: { defaultProps: { useFlexGap: true } },
  MuiTypography: { defaultProps: { variantMapping: { subtitle1: 'p' } } },
  MuiPaper: {
    defaultProps: { variant: 'outlined', elevation: 0 },
    styleOverrides: { rounded: { borderRadius: 10 } },
  },
  MuiPopover: { styleOverrides: { paper: floating } },
  MuiMenu: { styleOverrides: { paper: { minWidth: 220, marginTop: 6 }, list: { padding: 6 } } },
  MuiMenuItem: { styleOverrides: { root: { borderRadius: 6, paddingInline: 10 } } },
  MuiDrawer: {
    defaultProps: { elevation: 0 },
    styleOverrides: { paper: { borderBlock: 0 } },
  },
  MuiBackdrop: {
    styleOverrides: {
      root: { backgroundColor: 'rgba(2, 6, 23, 0.4)' },
      invisible: { backgroundColor: 'transparent' },
    },
  },
  MuiDialog: {
    defaultProps: { fullWidth: true, slotProps: { paper: { elevation: 0 } } },
    styleOverrides: { paper: { ...floating, margin: 16, width: 'calc(100% - 32px)' } },
  },
  MuiDialogTitle: {
    defaultProps: { variant: 'h2' },
    styleOverrides: { root: { padding: '20px 24px 12px' } },
  },
  MuiDialogActions: {
    styleOverrides: { root: { padding: '0 24px 20px', flexWrap: 'wrap', rowGap: 8 } },
  },
  MuiAlert: {
    styleOverrides: {
      root: {
        borderRadius: 8,
        fontSize: '0.875rem',
        color: colour('text-primary'),
        variants: STATUS_COLOURS.map((severity) => ({
          props: { severity },
          style: {
            border: `1px solid ${tint(severity, 0.25)}`,
            background: `linear-gradient(${tint(severity, 0.07)} 0 0) ${colour('background-paper')}`,
          },
        })),
      },
      message: { overflow: 'visible' },
    },
  },
  MuiAlertTitle: { styleOverrides: { root: { fontWeight: 600, marginBottom: 2, marginTop: 0 } } },
};
