import { styled } from '@mui/material';

/** Below this width the fields of a row wrap, and each shows its own label. */
const WIDE = '@container (min-width: 520px)';

/**
 * The styles of a whole list. Its fields are plain elements, since a list can have a thousand of
 * them and MUI's would make it slow to open.
 */
export const RowGrid = styled('div')(({ theme }) => {
  const { palette } = theme.vars ?? theme;
  return {
    containerType: 'inline-size',
    '.row': {
      position: 'relative',
      display: 'grid',
      gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr)',
      gap: theme.spacing(1),
      padding: theme.spacing(1.5, 0),
      borderTop: `1px solid ${palette.divider}`,
      [WIDE]: {
        gridTemplateColumns: 'var(--columns) var(--buttons)',
        padding: theme.spacing(0.5, 0),
        border: 0,
      },
    },
    // Rows that are out of sight are not laid out or painted, which keeps a long list quick to type in.
    '.row:nth-of-type(n + 20)': {
      contentVisibility: 'auto',
      containIntrinsicBlockSize: 'auto 38px',
    },
    '.row :focus-visible': { outlineOffset: '-2px !important' },
    '.headings': { display: 'none', [WIDE]: { display: 'grid', alignItems: 'end' } },
    '.row > :first-of-type': {
      gridColumn: '1 / -1',
      marginRight: 'var(--buttons)',
      [WIDE]: { gridColumn: 'auto', margin: 0 },
    },
    // A last field with no neighbour takes the whole line.
    '.row > :nth-of-type(even):nth-last-of-type(2)': {
      gridColumn: '1 / -1',
      [WIDE]: { gridColumn: 'auto' },
    },
    '.headings, .label': { ...theme.typography.caption, color: palette.text.secondary },
    '.label': { display: 'block', [WIDE]: { display: 'none' } },
    '.error': { ...theme.typography.caption, display: 'block', color: palette.error.main },
    '.buttons': { display: 'flex', position: 'absolute', top: 32, right: 0, [WIDE]: { top: 6 } },
    'input, select': {
      ...theme.typography.body1,
      boxSizing: 'border-box',
      width: '100%',
      height: 38,
      padding: theme.spacing(0, 1),
      border: `1px solid ${palette.text.disabled}`,
      borderRadius: theme.shape.borderRadius,
      color: 'inherit',
      background: palette.background.paper,
      textOverflow: 'ellipsis',
      // A smaller size makes an iPhone zoom in.
      '@media (pointer: coarse)': { fontSize: 16 },
      '&[aria-invalid=true]': { borderColor: palette.error.main },
    },
    'input.figure': { textAlign: 'right' },
    '.example input, .example select': { borderStyle: 'dashed', borderColor: palette.warning.main },
  };
});
