import { ButtonBase, Paper, styled } from '@mui/material';
import { CellText } from './CellText';
import { HEADER_HEIGHT, ROW_HEIGHT, useShownColumns } from './column';
import type { GridProps } from './Grid';

const CHECKBOX_WIDTH = 50;

/** Matches the grid's dimensions, so the layout does not shift when the grid replaces it. */
const Table = styled('table')(({ theme }) => ({
  ...theme.typography.body1,
  width: '100%',
  fontVariantNumeric: 'tabular-nums',
  borderSpacing: 0,
  '& tr': { display: 'flex', alignItems: 'center', height: ROW_HEIGHT },
  '& thead tr': { height: HEADER_HEIGHT },
  '& tbody tr': { borderTop: `1px solid ${theme.vars?.palette.divider ?? ''}` },
  '& th, & td': {
    minWidth: 0,
    padding: '0 14px',
    overflow: 'hidden',
    whiteSpace: 'nowrap',
    textOverflow: 'ellipsis',
  },
  '& th': { ...theme.typography.body2, fontWeight: 500, color: theme.vars?.palette.text.secondary },
  '& button': {
    textAlign: 'inherit',
    font: 'inherit',
    fontWeight: 500,
    minHeight: 24,
    outlineOffset: '-2px !important',
  },
}));

/** A plain table whose rows can be read and opened while the grid's code downloads. */
export function PlainRows<Row>({
  label,
  rows,
  getRowId,
  onOpen,
  checked,
  ...props
}: GridProps<Row>) {
  const columns = useShownColumns(props.columns).map((column) => {
    const { width, flex = 1, align = 'left' } = column;
    return {
      ...column,
      style: { flex: width ? `0 0 ${width}px` : `${flex} 0 0`, textAlign: align } as const,
    };
  });
  const indent = { paddingLeft: checked ? CHECKBOX_WIDTH : 0 };

  return (
    <Paper sx={{ overflow: 'hidden' }}>
      <Table
        aria-label={label}
        sx={{ tableLayout: 'fixed', '& tbody': { cursor: onOpen && 'pointer' } }}
      >
        <thead>
          <tr style={indent}>
            {columns.map(({ id, header, style }) => (
              <th key={id} style={style}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            // Keyboard users trigger this click through the button in the first cell.
            <tr key={getRowId(row)} style={indent} onClick={() => onOpen?.(row)}>
              {columns.map(({ id, text, render, style }, index) => (
                <td key={id} style={style}>
                  {index === 0 && onOpen ? (
                    <ButtonBase>
                      <CellText>{text(row) || '—'}</CellText>
                    </ButtonBase>
                  ) : (
                    (render?.(row) ?? <CellText>{text(row) || '—'}</CellText>)
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Paper>
  );
}
