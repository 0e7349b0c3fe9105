import { useLingui } from '@lingui/react';
import { useMediaQuery } from '@mui/material';
import { useMemo, type ReactNode } from 'react';
import type { Translatable } from '@/domain/i18n';

export const ROW_HEIGHT = 48;
export const HEADER_HEIGHT = 40;

export interface Column<Row> {
  /** Identifies the column in the URL when the table is sorted by it. */
  id: string;
  header: Translatable;
  /** The cell as plain text. Searches look at this. */
  text: (row: Row) => string | null | undefined;
  /** More text that a search finds the row by. */
  keywords?: (row: Row) => string;
  /** What to sort by when the text would sort wrongly, as with dates and amounts. */
  sortValue?: (row: Row) => number | string | null | undefined;
  /** Renders the cell when plain text is not enough. */
  render?: (row: Row) => ReactNode;
  /** The column's cells in a CSV file, by heading, when its text would not suit a spreadsheet. */
  exported?: Record<string, (row: Row) => string | number | null | undefined>;
  /** A fixed width in pixels. Columns without one share the rest, in proportion to `flex`. */
  width?: number;
  flex?: number;
  align?: 'right';
  /** The column that names the row, in heavier type. */
  primary?: boolean;
  /** Left out on a phone, where the drawer shows it instead. */
  secondary?: boolean;
  /** Takes the place of `render` on a phone, to make up for the columns that are left out. */
  renderOnPhone?: (row: Row) => ReactNode;
}

export type ShownColumn<Row> = Column<Row> & { header: string };

/** The columns that this screen has room for, with their headings in the user's language. */
export function useShownColumns<Row>(columns: Column<Row>[]): ShownColumn<Row>[] {
  const { _ } = useLingui();
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('md'), { noSsr: true });
  return useMemo(
    () =>
      columns
        .filter(({ secondary }) => !(isPhone && secondary))
        .map(({ header, renderOnPhone, ...column }) => ({
          ...column,
          ...(isPhone && renderOnPhone && { render: renderOnPhone }),
          header: typeof header === 'string' ? header : _(header),
        })),
    [columns, isPhone, _],
  );
}
