import { html, type Html } from '../html';
import type { Money } from './figures';

/** A row of figures. A number is an amount of rupees; text is printed as it is. */
export interface Line<Column> {
  label: string;
  /** Left out for a heading within the table. */
  value?: (column: Column) => number | string;
  style?: 'subtotal' | 'total';
}

/** Lets a list of lines leave one out with `&&`. */
export type Lines<Column> = (Line<Column> | false)[];

export interface Section {
  title: string;
  body: Html;
}

/** The room for figures across a page, in characters, and the gap that each column needs. */
const ROOM = 72;
const GAP = 3;
const MOST_COLUMNS = 7;

function cellOf<Column>(money: Money, { value }: Line<Column>, column: Column): string {
  const cell = value?.(column) ?? '';
  return typeof cell === 'number' ? money.format(cell) : cell;
}

export function table<Column>(
  money: Money,
  columns: Column[],
  heading: (column: Column) => string,
  lines: Lines<Column>,
  caption?: string,
): Html {
  const row = (line: Line<Column>) =>
    html`<tr class="${line.value ? line.style : 'heading'}">
      <th scope="row">${line.label}</th>
      ${columns.map((column) => html`<td>${cellOf(money, line, column)}</td>`)}
    </tr>`;
  return html`<table class="figures">
    ${
      caption &&
      html`<caption>
        ${caption}
      </caption>`
    }
    <thead>
      <tr>
        <th scope="col">${money.unit}</th>
        ${columns.map((column) => html`<th scope="col">${heading(column)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${lines.map((line) => line && row(line))}
    </tbody>
  </table>`;
}

/**
 * Years as columns, shared evenly among as many tables as their widest figure needs. A later table
 * may open a page, so it names its `subject`.
 */
export function yearTables<Year extends { year: number }>(
  subject: string,
  money: Money,
  years: Year[],
  lines: Lines<Year>,
): Html {
  const words = lines.flatMap((line) =>
    line ? years.flatMap((year) => cellOf(money, line, year).split(' ')) : [],
  );
  const widest = Math.max(...words.map(({ length }) => length));
  const fit = Math.min(Math.max(Math.floor(ROOM / (widest + GAP)), 1), MOST_COLUMNS);
  const count = Math.ceil(years.length / fit);
  const edge = (index: number) => Math.ceil((index * years.length) / count);
  const parts = Array.from({ length: count }, (_, at) => years.slice(edge(at), edge(at + 1)));
  const heading = ({ year }: Year) => `Year ${year}`;
  const caption = (at: number) => (at > 0 ? `${subject}, continued` : undefined);
  return html`${parts.map((part, at) => table(money, part, heading, lines, caption(at)))}`;
}

/** Labelled statements, leaving out any with nothing to say. */
export const particulars = (rows: [string, string | number | false | null | undefined][]): Html =>
  html`<table class="particulars">
    ${rows.map(
      ([label, value]) =>
        (value === 0 || Boolean(value)) &&
        html`<tr>
          <th scope="row">${label}</th>
          <td>${value}</td>
        </tr>`,
    )}
  </table>`;

export const note = (text: string): Html => html`<p class="note">${text}</p>`;
