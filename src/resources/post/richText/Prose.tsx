import { styled } from '@mui/material';

/** The look of rich text, shared by the renderer and the editor so that they cannot differ. */
export const Prose = styled('div')(({ theme }) => ({
  fontSize: '0.9375rem',
  lineHeight: 1.65,
  whiteSpace: 'pre-wrap',
  '& :is(p, ul, ol, blockquote, figure)': { margin: theme.spacing(0, 0, 1.5) },
  '& [data-heading]': { margin: theme.spacing(3, 0, 1), '&:not(* + *)': { marginTop: 0 } },
  '& [data-heading=one]': theme.typography.h2,
  '& [data-heading=two]': theme.typography.h3,
  '& :is(ul, ol)': { paddingLeft: theme.spacing(3), '& :is(ul, ol)': { margin: 0 } },
  '& blockquote': {
    paddingLeft: theme.spacing(2),
    borderLeft: `3px solid ${theme.vars?.palette.secondary.main ?? ''}`,
    color: theme.vars?.palette.text.secondary,
  },
  '& a': { color: theme.vars?.palette.primary.main },
  '& img': { display: 'block', maxWidth: '100%', borderRadius: theme.shape.borderRadius },
  '& > :last-child': { marginBottom: 0 },
}));
