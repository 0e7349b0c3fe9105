import type { Cell as SheetCell, CellStyle, WriteSheet } from 'hucre';
import { writeXlsx } from 'hucre/xlsx';
import {
  numericColumns,
  type Cell,
  type Report,
  type Section,
  type Table,
} from '@/domain/fullReport/blocks';
import { REPORT_COLOURS } from '@/domain/fullReport/chartSvg';
import { NOT_APPLICABLE, type Figure, type Format } from '@/domain/fullReport/figure';
import { formulaFor, type Place } from './formulas';

/** Lakhs and crores need their commas spelled out. */
const RUPEES = String.raw`[>=10000000]##\,##\,##\,##0;[>=100000]##\,##\,##0;#,##0`;

const NUMBER_FORMATS: Record<Format, string> = {
  money: RUPEES,
  price: '#,##0.00##',
  number: 'General',
  ratio: '0.00',
  percent: '0.0%',
};

const LONGEST_SHEET_NAME = 31;

const fill = (colour: string): CellStyle['fill'] => ({
  type: 'pattern',
  pattern: 'solid',
  fgColor: { rgb: colour.slice(1) },
});

const FONT = { name: 'Calibri', size: 11 };
const BOLD = { ...FONT, bold: true };

const STYLES = {
  title: { font: { ...BOLD, size: 14 } },
  head: { font: { ...BOLD, color: { rgb: 'FFFFFF' } }, fill: fill(REPORT_COLOURS.accent) },
  heading: { font: BOLD },
  total: { font: BOLD, fill: fill(REPORT_COLOURS.band) },
} satisfies Record<string, CellStyle>;

interface Entry {
  cell: Cell;
  place: Place;
  style?: CellStyle;
}

/** Gives each cell of a section's tables its place on the sheet. */
function layOut(sheet: string, title: string, business: string, tables: Table[]): Entry[] {
  const lines: Omit<Entry, 'place'>[][] = [
    [{ cell: title, style: STYLES.title }],
    [{ cell: `${business} · Amounts in ₹` }],
    ...tables.flatMap((table) => {
      const isNumeric = numericColumns(table);
      return [
        [],
        ...(table.caption ? [[{ cell: table.caption, style: STYLES.heading }]] : []),
        table.columns.map((cell, at) => ({
          cell,
          style: {
            ...STYLES.head,
            alignment: { horizontal: isNumeric[at] ? 'right' : 'left' },
          } as const,
        })),
        ...table.rows.map(({ cells, style }) =>
          cells.map((cell) => ({ cell, style: style && STYLES[style] })),
        ),
      ];
    }),
  ];
  return lines.flatMap((line, row) =>
    line.map((entry, column) => ({ ...entry, place: { sheet, row, column } })),
  );
}

function toCell({ cell, place, style }: Entry, places: Map<Figure, Place>): Partial<SheetCell> {
  if (typeof cell === 'string') return { value: cell, style };
  if (cell.value === null)
    return { value: NOT_APPLICABLE, style: { ...style, alignment: { horizontal: 'right' } } };
  const formula = formulaFor(cell, place, places);
  const isLarge = ['number', 'price'].includes(cell.format) && cell.value >= 1000;
  const numFmt = isLarge ? RUPEES : NUMBER_FORMATS[cell.format];
  // The result is stored too, for viewers that do not calculate, such as a phone's preview.
  return {
    value: cell.value,
    formula,
    formulaResult: formula && cell.value,
    style: { ...style, numFmt },
  };
}

const unnumbered = ({ title }: Section) => title.replace(/^\d+\. /, '');

/** A title's abbreviation, if it has one. */
const sheetName = (section: Section) =>
  /\((\w+)\)$/.exec(section.title)?.[1] ?? unnumbered(section).slice(0, LONGEST_SHEET_NAME);

/** A sheet for each section that has a table. Totals and ratios are formulas. */
export async function workbook({ cover, sections }: Report): Promise<Blob> {
  const laidOut = sections.flatMap((section) => {
    const tables = section.blocks.filter((block) => block.type === 'table');
    const name = sheetName(section);
    return tables.length > 0
      ? { name, entries: layOut(name, unnumbered(section), cover.name, tables) }
      : [];
  });

  const places = new Map<Figure, Place>();
  for (const { cell, place } of laidOut.flatMap(({ entries }) => entries)) {
    if (typeof cell !== 'string' && !places.has(cell)) places.set(cell, place);
  }

  const sheets = laidOut.map(({ name, entries }): WriteSheet => {
    const width = entries.reduce((most, { place }) => Math.max(most, place.column), 0);
    return {
      name,
      columns: [{ width: 46 }, ...Array.from({ length: width }, () => ({ width: 17 }))],
      rows: [],
      cells: new Map(
        entries.map((entry) => [`${entry.place.row},${entry.place.column}`, toCell(entry, places)]),
      ),
      freezePane: { columns: 1 },
      pageSetup: {
        paperSize: 'a4',
        orientation: 'landscape',
        fitToPage: true,
        fitToWidth: 1,
        fitToHeight: 0,
      },
    };
  });
  return new Blob([(await writeXlsx({ sheets, defaultFont: FONT })) as Uint8Array<ArrayBuffer>]);
}
