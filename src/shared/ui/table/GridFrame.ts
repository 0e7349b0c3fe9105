import { Paper, styled } from '@mui/material';
import type { Column } from './column';

const CHECKBOX_WIDTH = 44;
const LEAST_WIDTH = 110;

/** The styles that give every row the same columns. Below their least width, the frame scrolls. */
export function trackSizes<Row>(columns: Column<Row>[], hasCheckbox: boolean) {
  const sizes: Pick<Column<Row>, 'width' | 'flex'>[] = hasCheckbox
    ? [{ width: CHECKBOX_WIDTH }, ...columns]
    : columns;
  return {
    gridTemplateColumns: sizes
      .map(({ width, flex = 1 }) => (width ? `${width}px` : `minmax(${LEAST_WIDTH}px, ${flex}fr)`))
      .join(' '),
    minWidth: sizes.reduce((sum, { width = LEAST_WIDTH }) => sum + width, 0),
  };
}

/** Styles the rows and cells from here, so that drawing a page of them computes no styles. */
export const GridFrame = styled(Paper)(({ theme }) => {
  const { palette } = theme.vars ?? theme;
  return {
    overflowX: 'auto',
    fontSize: '0.875rem',
    fontVariantNumeric: 'tabular-nums',
    '& [role=row]': { display: 'grid' },
    '& [role=row] + [role=row]': {
      borderTop: `1px solid ${palette.divider}`,
      '&:hover, &[aria-selected=true]': { backgroundColor: palette.action.hover },
    },
    '& [role=columnheader], & [role=gridcell]': {
      display: 'flex',
      alignItems: 'center',
      paddingInline: 14,
      overflow: 'hidden',
      whiteSpace: 'nowrap',
    },
    '& [role=columnheader]': {
      height: 40,
      cursor: 'pointer',
      fontSize: '0.8125rem',
      fontWeight: 500,
      color: palette.text.secondary,
      '& button': { font: 'inherit', minHeight: 24 },
      '&.right button': { flexDirection: 'row-reverse' },
    },
    '& [role=gridcell]': {
      height: 47,
      '&:focus-visible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
    },
    '&& .plain': { display: 'block', lineHeight: '47px', textOverflow: 'ellipsis' },
    '&& .right': { justifyContent: 'flex-end', textAlign: 'right' },
    '&& .checkbox': {
      paddingInline: 0,
      '& label': {
        display: 'grid',
        placeItems: 'center',
        flex: 1,
        height: '100%',
        paddingLeft: 8,
        cursor: 'pointer',
      },
      '& input': {
        width: 16,
        height: 16,
        margin: 0,
        accentColor: palette.primary.main,
        cursor: 'pointer',
      },
    },
    '& .primary': { fontWeight: 500 },
  };
});
