import { styled } from '@mui/material';

/**
 * The gallery's styles. Its controls are plain elements, since over a hundred are drawn for each
 * key, and MUI's fields would bring the signed-in shell to a public page.
 */
export const GalleryFrame = styled('div')(({ theme }) => {
  const { palette } = theme.vars ?? theme;
  return {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: theme.spacing(2),
    'input, button': {
      ...theme.typography.body1,
      boxSizing: 'border-box',
      border: `1px solid ${palette.divider}`,
      borderRadius: theme.shape.borderRadius,
      color: 'inherit',
      background: palette.background.paper,
    },
    // A smaller size makes an iPhone zoom in.
    input: { fontSize: 16, padding: theme.spacing(1.25, 1.5), borderColor: palette.text.disabled },
    button: { cursor: 'pointer', '&:hover': { borderColor: palette.primary.main } },
    '.groups': {
      display: 'flex',
      gap: theme.spacing(1),
      overflowX: 'auto',
      margin: theme.spacing(-0.5),
      padding: theme.spacing(0.5),
      [theme.breakpoints.up('sm')]: { flexWrap: 'wrap' },
      button: { ...theme.typography.body2, flex: 'none', padding: theme.spacing(0.75, 1.5) },
      '[aria-pressed=true]': {
        color: palette.primary.contrastText,
        background: palette.primary.main,
      },
    },
    '.cards': {
      display: 'grid',
      gridTemplateColumns: 'repeat(auto-fill, minmax(min(150px, 100%), 1fr))',
      gap: theme.spacing(1),
      [theme.breakpoints.up('sm')]: {
        gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
      },
      button: {
        display: 'grid',
        alignContent: 'space-between',
        padding: theme.spacing(1.25, 1.5),
        fontWeight: 600,
        textAlign: 'left',
        overflowWrap: 'anywhere',
      },
      span: { ...theme.typography.body2, color: palette.text.secondary },
    },
  };
});
