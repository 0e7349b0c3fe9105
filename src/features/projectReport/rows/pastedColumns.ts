import { t } from '@lingui/core/macro';
import { translate } from '@/domain/i18n';
import { parseAmount } from '@/domain/money';
import { isSameName } from '@/domain/search';
import { normaliseTyped } from '@/domain/typedText';
import type { RowList } from './rowList';

/** The key of a spreadsheet's own column of quantity times rate. */
export const TOTAL = 'total';

/** The key of each pasted column, or undefined for one that is not needed. */
export type Keys = (string | undefined)[];

/** Serial numbers, codes and taxes. */
const NOT_NEEDED =
  /^(s\.? ?[lr]?\.? ?no\.?|sl\.?|sr\.?|#|क्र.*)$|\bcode\b|\b(hsn|sac)\b|^([cis]?gst|tax|disc)/;

const YEARLY = /annu|year|p\.a\b|साल/;
const MONTHLY = /month|p\.m\b|महीन/;
const DAILY = /\bday|daily/;

/** A figure may have a unit, as in "2 nos" or "1.5 lakh", but "5 HP motor" is a name. */
export const isFigure = (cell: string): boolean =>
  parseAmount(cell) !== null ||
  /^[(-]?(₹|rs\.?)? ?\.?\d[\d,. ;/)-]*(%|(sq\.? ?)?\p{L}{1,6}\.?)?$/iu.test(normaliseTyped(cell));

/** Figures under such a heading or title would be read a hundred thousand times too small. */
function refuseOtherScale(heading: string) {
  if (
    /\b(lakh|lac|crore|thousand)s?\b|'000|लाख|कोटी|करोड|லட்ச|கோடி/i.test(heading) &&
    !/\d ?(l|c|t|ल|क|ல|க)/i.test(heading)
  ) {
    throw new Error(t`“${heading}” is not in rupees. Paste whole rupees, such as 2,50,000.`);
  }
}

const lowerCase = (cell: string) => normaliseTyped(cell).toLowerCase();

const OTHER_PERIODS: Partial<Record<string, RegExp[]>> = {
  capacityPerYear: [MONTHLY, DAILY],
  monthlyPay: [YEARLY, DAILY],
  monthlySales: [YEARLY, DAILY],
  amount: [YEARLY, DAILY],
};

/** `heading` stands over the columns `keys`. It may be a title over them all. */
export function refuseOtherUnits(heading: string, keys: string[]) {
  refuseOtherScale(heading);
  if (keys.some((key) => OTHER_PERIODS[key]?.some((period) => period.test(lowerCase(heading))))) {
    throw new Error(t`“${heading}” is for another period than this list asks for.`);
  }
}

/** Matches a row of headings to the list's columns. Undefined if the row is not one. */
export function keysByHeading({ columns, total }: RowList, cells: string[]): Keys | undefined {
  if (cells.some(isFigure)) return undefined;
  // The later columns have the more particular headings: "Machine cost" is a rate, not a name.
  const candidates = [
    ...(total ? [{ key: TOTAL, heading: total.heading, label: '' }] : []),
    ...[...columns].reverse(),
  ];
  const keys: Keys = [];
  const rivals: string[] = [];
  for (const cell of cells) {
    const words = lowerCase(cell);
    const free = candidates.filter(({ key }) => !keys.includes(key));
    const match = NOT_NEEDED.test(words)
      ? undefined
      : (free.find(({ label }) => isSameName(translate(label), cell) && cell) ??
        free.find(({ heading }) => heading?.test(words)));
    const again =
      !match && !NOT_NEEDED.test(words) && candidates.find(({ heading }) => heading?.test(words));
    if (again && columns.some(({ key, isFigure }) => key === again.key && isFigure))
      rivals.push(cell);
    keys.push(match?.key);
  }
  if (keys.filter(Boolean).length < 2) return undefined;
  const [rival] = rivals;
  if (rival)
    throw new Error(t`“${rival}” could mean the same as an earlier column. Copy only one of them.`);
  // With no column of rates, they are worked out from the totals.
  const standsFor = (key: string) =>
    key === TOTAL && total && !keys.includes(total.each) ? total.each : key;
  keys.forEach((key, index) => key && refuseOtherUnits(cells[index] ?? '', [standsFor(key)]));
  return keys;
}

/** With no headings, words and figures each fill the list's columns in their order. */
export function keysByContent({ columns, total }: RowList, lines: string[][]): Keys {
  const width = Math.max(...lines.map(({ length }) => length));
  const kinds = Array.from({ length: width }, (_, at) => {
    const cells = lines.flatMap((line) => line[at] || []);
    if (cells.length === 0) return 'empty';
    return cells.filter(isFigure).length * 2 >= cells.length ? 'figure' : 'words';
  });
  // Figures before the first words are serial numbers.
  const used = kinds.map((kind, at) => (at < kinds.indexOf('words') ? 'empty' : kind));
  const figureCount = used.filter((kind) => kind === 'figure').length;
  const figures = columns.filter((column) => column.isFigure);
  const queues = {
    empty: [],
    words: columns.filter((column) => !column.isFigure).map(({ key }) => key),
    figure: [
      ...figures
        .filter(({ initial }) => !initial || figureCount >= figures.length)
        .map(({ key }) => key),
      ...(total ? [TOTAL] : []),
    ],
  };
  const keys = used.map((kind) => queues[kind].shift());
  if (keys.some((key, at) => !key && used[at] !== 'empty')) {
    throw new Error(t`There are more columns than this list has. Copy the row of headings too.`);
  }
  return keys;
}
