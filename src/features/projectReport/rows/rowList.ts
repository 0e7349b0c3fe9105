import type { MessageDescriptor } from '@lingui/core';
import * as z from 'zod/mini';
import type { Option } from '@/shared/ui/pickers/option';

/** A row as it is typed. `example` is set while a model project's row has not been checked. */
export type TypedRow = Partial<Record<string, string>>;

export interface Column {
  key: string;
  label: MessageDescriptor;
  /** Its share of the row's width. */
  width: number;
  isFigure?: boolean;
  options?: readonly Option[];
  /** What a new row starts with. */
  initial?: string;
  /** Matches what a spreadsheet might call the column. */
  heading?: RegExp;
  /** For a pasted row without this column: the option to take if its name matches. */
  guesses?: Record<string, RegExp>;
}

export interface RowList<Row = unknown> {
  /** The list's key in the form's `details`. */
  key: string;
  title: MessageDescriptor;
  addLabel: MessageDescriptor;
  columns: Column[];
  schema: z.ZodMiniType<Row>;
  /** Another list that is one with this in a plan, and so shares its limit. */
  joinedWith?: string;
  /** A spreadsheet often has one more column, which is the first of these times the second. */
  total?: { heading: RegExp; count: string; each: string; mayBeYearly?: boolean };
}

export const blankRow = ({ columns }: RowList): TypedRow =>
  Object.fromEntries(columns.map(({ key, initial = '' }) => [key, initial]));

export const isBlankRow = ({ columns }: RowList, row: TypedRow): boolean =>
  columns.every(
    ({ key, options, initial }) => options ?? (!row[key]?.trim() || row[key] === initial),
  );

/** The rule for a whole list. Blank rows are passed over. */
export const rowsRule = <Row>(list: RowList<Row>) =>
  z.pipe(
    z.custom<TypedRow[]>(),
    z.transform((rows, context) =>
      rows.flatMap((row, index) => {
        if (isBlankRow(list, row)) return [];
        const { data, error } = z.safeParse(list.schema, row);
        for (const { message, path } of error?.issues ?? []) {
          context.issues.push({ code: 'custom', message, path: [index, ...path], input: row });
        }
        return error ? [] : [data];
      }),
    ),
  );
