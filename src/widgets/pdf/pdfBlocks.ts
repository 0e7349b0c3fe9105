import type { Content, CustomTableLayout, TableCell } from 'pdfmake/interfaces';
import {
  numericColumns,
  unitOf,
  type Block,
  type Row,
  type Table,
} from '@/domain/fullReport/blocks';
import { chartSvg, REPORT_COLOURS } from '@/domain/fullReport/chartSvg';
import { formatCell } from '@/domain/fullReport/format';
import { fitToPage, type Orientation } from '@/domain/fullReport/paging';
import { sum } from '@/domain/numbers';
import type { Typesetter } from './pdfFonts';

const { faint, rule, band, accent } = REPORT_COLOURS;

/** A4 less its margins, in points. */
export const TEXT_WIDTHS = { portrait: 499, landscape: 746 };
const PADDING = 4;
const TABLE_TEXT = 8.5;
const LEAST_LABEL_WIDTH = 110;

/** About how wide a character is, as a share of the font's size. */
const CHARACTER = 0.56;

const RULED: CustomTableLayout = {
  hLineWidth: () => 0.4,
  hLineColor: () => rule,
  vLineWidth: () => 0,
  paddingLeft: () => PADDING,
  paddingRight: () => PADDING,
  paddingTop: () => 2.2,
  paddingBottom: () => 2.2,
};

/** A part of a page, with a generous guess at its height in lines of a table. */
export interface Piece {
  content: Content;
  lines: number;
}

const linesOf = (words: string, width: number, size: number) =>
  sum(words.split('\n'), ({ length }) =>
    Math.max(Math.ceil((length * size * CHARACTER) / width), 1),
  );

/** Every width is fixed, so that a long word wraps instead of pushing the table off the page. */
function widthsOf(table: Table, texts: string[][], textWidth: number): number[] {
  const room = textWidth - table.columns.length * 2 * PADDING;
  const isNumeric = numericColumns(table);
  const wanted = table.columns.slice(1).map((name, index) => {
    const longest = Math.max(
      ...name.split(/[\s-](?!\d)/).map(({ length }) => length),
      ...texts.map((cells) => cells[index + 1]?.length ?? 0),
    );
    const needed = longest * TABLE_TEXT * CHARACTER;
    return isNumeric[index + 1] ? needed : Math.min(needed, 80);
  });
  const comfortable = Math.min((room * 0.62) / wanted.length, 72);
  const even = table.byYear ? Math.max(...wanted) : 0;
  const roomy = wanted.map((width) => Math.max(width, even, comfortable));
  const shrink = Math.min((room - LEAST_LABEL_WIDTH) / sum(roomy, (width) => width), 1);
  const rest = roomy.map((width) => width * shrink);
  return [room - sum(rest, (width) => width), ...rest];
}

export function createBlockWriter(
  { runsOf }: Typesetter,
  inLakhs: boolean,
  orientation: Orientation,
) {
  const textWidth = TEXT_WIDTHS[orientation];

  function tablePiece(table: Table): Piece {
    const { caption = '', columns, rows } = table;
    const alignments = numericColumns(table).map((isNumeric) => (isNumeric ? 'right' : 'left'));
    const texts = rows.map(({ cells }) => cells.map((cell) => formatCell(cell, inLakhs)));
    const widths = widthsOf(table, texts, textWidth);
    const spanning = (cell: TableCell): TableCell[] => [
      { ...(cell as object), colSpan: columns.length } as TableCell,
      ...columns.slice(1).map(() => ({})),
    ];
    const cellsOf = ({ style }: Row, index: number): TableCell[] => {
      const cells = texts[index] ?? [];
      if (style === 'heading')
        return spanning({ text: runsOf(cells[0] ?? ''), bold: true, color: accent });
      const emphasis = style === 'total' ? { bold: true, fillColor: band } : {};
      return cells.map((words, at) => ({
        text: runsOf(words),
        alignment: alignments[at],
        ...emphasis,
      }));
    };
    const title = spanning({
      columns: [
        { text: runsOf(caption), bold: true, fontSize: 9.5, margin: [-PADDING, 0, 0, 0] },
        {
          text: runsOf(unitOf(table, inLakhs)),
          color: faint,
          fontSize: 7.5,
          alignment: 'right',
          width: 'auto',
        },
      ],
    });
    const head = columns.map((name, at): TableCell => ({
      // A year's basis is on a second line, and would not fit a narrow column at full size.
      stack: name.split('\n').map((line, place) => ({
        text: runsOf(line),
        fontSize: place > 0 ? TABLE_TEXT - 1.5 : TABLE_TEXT,
      })),
      alignment: alignments[at],
      bold: true,
      color: 'white',
      fillColor: accent,
    }));
    return {
      lines:
        4 +
        sum(texts, (cells) =>
          Math.max(...cells.map((words, at) => linesOf(words, widths[at] ?? 1, TABLE_TEXT))),
        ),
      content: {
        table: {
          widths,
          headerRows: 2,
          keepWithHeaderRows: 1,
          dontBreakRows: true,
          body: [title, head, ...rows.map(cellsOf)],
        },
        // No rule above the caption.
        layout: { ...RULED, hLineWidth: (index) => (index === 0 ? 0 : 0.4) },
        fontSize: TABLE_TEXT,
        margin: [0, 0, 0, 10],
      },
    };
  }

  function factsPiece(facts: [string, string | null][]): Piece {
    const blank: Content = {
      canvas: [{ type: 'line', x1: 0, y1: 12, x2: 160, y2: 12, lineWidth: 0.6 }],
      margin: [0, 0, 0, 3],
    };
    const widths = [160, textWidth - 160 - 4 * PADDING];
    const body = facts.map(([label, value]) => [
      { text: runsOf(label), color: faint },
      value === null ? blank : { text: runsOf(value) },
    ]);
    return {
      lines: 1.15 * sum(facts, ([, value]) => linesOf(value ?? '', widths[1] ?? 1, 9.5)),
      content: {
        table: { widths, dontBreakRows: true, body },
        layout: RULED,
        margin: [0, 0, 0, 10],
      },
    };
  }

  const paragraph = (words: string, style: object = {}): Piece => ({
    lines: linesOf(words, textWidth, 9.5),
    content: { text: runsOf(words), lineHeight: 1.08, margin: [0, 0, 0, 7], ...style },
  });

  const caption = (words: string): Content => ({
    text: runsOf(words),
    bold: true,
    margin: [0, 3, 0, 2],
  });

  /** The pieces that draw a block. */
  return function write(block: Block, section: string): Piece[] {
    switch (block.type) {
      case 'table':
        return fitToPage(block, section, inLakhs, orientation).map(tablePiece);
      case 'facts':
        return [factsPiece(block.facts)];
      case 'chart':
        return [
          {
            lines: 14,
            content: [
              caption(block.title),
              { svg: chartSvg(block), width: textWidth, font: 'Latin', margin: [0, 2, 0, 8] },
            ],
          },
        ];
      case 'text': {
        const { content, lines } = paragraph(block.text);
        return [
          {
            lines: lines + 1,
            content: block.caption ? [caption(block.caption), content] : content,
          },
        ];
      }
      case 'note':
        return [paragraph(block.text, { fontSize: 8.5, color: faint })];
      case 'list':
        return [
          {
            lines: sum(block.items, (item) => linesOf(item, textWidth, 9.5)),
            content: {
              ol: block.items.map((item) => ({ text: runsOf(item), margin: [0, 0, 0, 3] })),
              margin: [0, 0, 0, 7],
            },
          },
        ];
      case 'signature': {
        const columns = block.lines.map((words, index): Content[] => [
          { canvas: [{ type: 'line', x1: 0, y1: 0, x2: 150, y2: 0, lineWidth: 0.6 }] },
          { text: runsOf(words), margin: [0, 3, 0, 0], bold: index === block.lines.length - 1 },
        ]);
        return [{ lines: 7, content: { columns, columnGap: 24, margin: [0, 46, 0, 0] } }];
      }
    }
  };
}
