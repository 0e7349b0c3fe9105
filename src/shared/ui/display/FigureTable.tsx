import { Box, styled } from '@mui/material';
import type { ReactNode } from 'react';

const Table = styled('table')(({ theme }) =>
  theme.unstable_sx({
    width: 1,
    borderCollapse: 'collapse',
    typography: { xs: 'body2', sm: 'body1' },
    textAlign: 'right',
    'th, td': { py: 1, pl: { xs: 1, sm: 2 }, fontWeight: 400 },
    'tr > th:first-of-type': { pl: 0, textAlign: 'left' },
    td: { whiteSpace: 'nowrap' },
    thead: { typography: 'body2', color: 'text.secondary' },
    'tbody tr': { borderTop: 1, borderColor: 'divider' },
  }),
);

interface Props {
  label: string;
  headings: string[];
  /** Rows that each start with a `th`. */
  children: ReactNode;
}

/** A small table of figures to read, which scrolls sideways if it must. */
export function FigureTable({ label, headings, children }: Props) {
  return (
    <Box role="region" aria-label={label} tabIndex={0} sx={{ overflowX: 'auto' }}>
      <Table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </Table>
    </Box>
  );
}
