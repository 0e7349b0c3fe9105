import { styled } from '@mui/material';

/** The look of rich text, shared by the renderer and the editor so that they cannot differ. */
export const Prose = styled('div')(({ theme }) => ({
  fontSize: '0.9375rem',
  lineHeight: 1.65,
  whiteSpace: 'pre-wrap',
  '& :is(p, ul, ol, blockquote, figure, [data-table])': { margin: theme.spacing(0, 0, 1.5) },
  '& [data-heading]': { margin: theme.spacing(3, 0, 1), '&:not(* + *)': { marginTop: 0 } },
  '& [data-heading=one]': theme.typography.h2,
  '& [data-heading=two]': theme.typography.h3,
  '& :is(ul, ol)': {
    paddingLeft: theme.spacing(3.5),
    '& :is(ul, ol)': { margin: 0 },
    '& :is(p, figure, [data-table])': { margin: theme.spacing(0.75, 0) },
  },
  '& :is(sup, sub)': { lineHeight: 0 },
  // A wide table scrolls by itself, and never widens the page or breaks a figure in two.
  '& [data-table]': { overflowX: 'auto', contain: 'inline-size' },
  '& table': { borderCollapse: 'collapse', overflowWrap: 'normal' },
  '& :is(th, td)': {
    minWidth: 64,
    padding: theme.spacing(0.75, 1.25),
    border: `1px solid ${theme.vars?.palette.divider ?? ''}`,
    textAlign: 'start',
    verticalAlign: 'top',
    '& > :last-child': { marginBottom: 0 },
    '& [data-table]': { contain: 'none' },
  },
  '& th': { fontWeight: 600, backgroundColor: theme.vars?.palette.action.hover },
  '& blockquote': {
    paddingLeft: theme.spacing(2),
    borderLeft: `3px solid ${theme.vars?.palette.secondary.main ?? ''}`,
    color: theme.vars?.palette.text.secondary,
  },
  '& a': { color: theme.vars?.palette.primary.main },
  '& img': { display: 'block', maxWidth: '100%', borderRadius: theme.shape.borderRadius },
  '& > :last-child': { marginBottom: 0 },
}));
