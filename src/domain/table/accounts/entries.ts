// Reads the lines of pasted accounts into entries, on one side or two.
import { t } from '@lingui/core/macro';
import { CRORE, LAKH } from '../../money';
import type { Line } from '../splitCells';
import { says } from '../vocabulary';
import { blocksIn, type Block, type Statement } from './blocks';
import {
  amountIn,
  hasAmounts,
  isAmount,
  isName,
  refuseSpoiltFigures,
  unclearFigure,
} from './cells';

/** A ledger, a heading or a total, on one side of one line. */
export interface Entry {
  id: string;
  name: string;
  /** By financial year. A column that names no year is under `NO_YEAR`. */
  amounts: Map<number, number>;
  /** The column of its first amount. An inner column is further left. */
  column: number;
}

export interface Side {
  statement?: Statement;
  /** Only a two-sided statement has one. */
  holds?: 'costs' | 'incomes' | 'liabilities' | 'assets';
  entries: Entry[];
}

export const NO_YEAR = 0;

const UNITS = { lakhs: LAKH, crores: CRORE, millions: 1e6, thousands: 1000, hundreds: 100 };

/** The column at which the right side's names start. Infinity when there is one side. */
function rightSideOf({ lines }: Block): number {
  const starts = lines.filter(hasAmounts).flatMap(({ cells }) => {
    const named = cells.findIndex(isName);
    const counted = cells.findIndex((cell, at) => at > named && isAmount(cell));
    const next = cells.findIndex((cell, at) => at > counted && isName(cell));
    return counted > 0 && next > 0 && cells.slice(next).some(isAmount) ? next : [];
  });
  return Math.min(...starts);
}

function entryIn(line: Line, block: Block, from: number, to: number): Entry {
  const cells = line.cells.map((cell, at) => (at >= from && at < to ? cell : ''));
  const headed = [...block.columns]
    .filter(([at]) => at >= from && at < to)
    .sort(([a], [b]) => a - b);
  const years = headed.filter(([, year]) => year !== 'unread');
  const yearAt = (column: number) =>
    block.columns.get(column) ??
    years.filter(([at]) => at <= column).at(-1)?.[1] ??
    years[0]?.[1] ??
    block.year ??
    NO_YEAR;
  const named = cells.findIndex(isName);
  const figures = cells.flatMap((cell, at) => {
    const year = yearAt(at);
    // A figure before the name is a serial number.
    if (!hasAmounts(line) || at < named || year === 'unread') return [];
    const amount = amountIn(cell);
    if (amount === null && /^[^\p{L}]*\d[^\p{L}]*$/u.test(cell)) throw unclearFigure(line, cell);
    return amount === null ? [] : { at, year, amount };
  });
  return {
    id: `${line.number}:${from}`,
    name: cells
      .filter(isName)
      .join(' ')
      .replace(/^(to|by) /i, ''),
    // A second figure under one year is the total of a group, so the first is kept.
    amounts: new Map([...figures].reverse().map(({ year, amount }) => [year, amount])),
    column: figures[0]?.at ?? Infinity,
  };
}

function sidesOf(block: Block): Side[] {
  const { statement, lines } = block;
  const sideFrom = (from: number, to: number, holds?: Side['holds']): Side => ({
    statement,
    holds,
    entries: lines
      .map((line) => entryIn(line, block, from, to))
      .filter(({ name, amounts }) => name || amounts.size),
  });
  const right = rightSideOf(block);
  if (right === Infinity) return [sideFrom(0, Infinity)];

  const [left, other] = [sideFrom(0, right), sideFrom(right, Infinity)];
  if (statement === 'notes') return [left, other];
  const has = ({ entries }: Side, word: 'assets' | 'revenue') =>
    entries.some(
      ({ name }) => says(name, word) && !says(name, 'liabilities') && !says(name, 'overhead'),
    );
  const word = statement === 'balance' ? 'assets' : 'revenue';
  const [first, second] = has(left, word) && !has(other, word) ? [other, left] : [left, other];
  return statement === 'balance'
    ? [
        { ...first, holds: 'liabilities' },
        { ...second, holds: 'assets' },
      ]
    : [
        { ...first, holds: 'costs' },
        { ...second, holds: 'incomes' },
      ];
}

const titlesIn = (lines: Line[]) =>
  lines.filter((line) => !hasAmounts(line)).flatMap(({ cells }) => cells);

function isAudited({ lines }: Block): boolean {
  const titles = titlesIn(lines).join(' ');
  return says(titles, 'audited') && !says(titles, 'unaudited');
}

/** Throws an error that names the cause if the lines cannot be accounts. */
export function entriesIn(lines: Line[]) {
  refuseSpoiltFigures(lines);
  const titles = titlesIn(lines);
  const units = (Object.keys(UNITS) as (keyof typeof UNITS)[]).filter((unit) =>
    titles.some((title) => says(title, unit) && !says(title, 'sum') && !/\d ?(l|c|t)/i.test(title)),
  );
  if (units.length > 1)
    throw new Error(t`These statements are in different units. Paste one at a time.`);
  const blocks = blocksIn(lines);
  const sides = blocks.flatMap(sidesOf);
  if (!sides.some(({ entries }) => entries.some(({ name, amounts }) => name && amounts.size > 0)))
    throw new Error(t`No rows were found. Each needs a name and its figures, in separate columns.`);
  return {
    sides,
    /** Rupees to each figure, if a title says. */
    unit: units[0] && UNITS[units[0]],
    auditedYears: new Set(
      blocks
        .filter(isAudited)
        .flatMap(sidesOf)
        .flatMap(({ entries }) => entries.flatMap(({ amounts }) => [...amounts.keys()])),
    ),
  };
}
