import { cellRef } from 'hucre/xlsx';
import type { Figure } from '@/domain/fullReport/figure';

/** Rows and columns count from 0. */
export interface Place {
  sheet: string;
  row: number;
  column: number;
}

const cellName = ({ row, column }: Place) => cellRef(row, column);

/** Whether the places run down one column, with none missing. */
const isRange = ([first, ...rest]: (Place | undefined)[]) =>
  first !== undefined &&
  rest.length > 1 &&
  rest.every(
    (place, index) =>
      place?.sheet === first.sheet &&
      place.column === first.column &&
      place.row === first.row + index + 1,
  );

/**
 * The formula for a figure in the cell `at`, or undefined if it is a plain number. `places` holds
 * where each figure first appears: anywhere else, it is a link to there.
 */
export function formulaFor(
  figure: Figure,
  at: Place,
  places: Map<Figure, Place>,
): string | undefined {
  const reference = (place: Place) =>
    (place.sheet === at.sheet ? '' : `'${place.sheet}'!`) + cellName(place);

  function term(operand: Figure): string {
    const place = places.get(operand);
    if (place) return reference(place);
    return operand.formula ? `(${expression(operand) ?? ''})` : String(operand.value ?? 0);
  }

  function sumOf(operands: Figure[]): string {
    const spots = operands.map((operand) => places.get(operand));
    const [first, last] = [spots[0], spots.at(-1)];
    if (first && last && isRange(spots)) return `SUM(${reference(first)}:${cellName(last)})`;
    return operands.map(term).join('+') || '0';
  }

  function expression({ formula }: Figure): string | undefined {
    if (!formula) return undefined;
    if ('multiply' in formula) return formula.multiply.map(term).join('*');
    if ('divide' in formula) return `${term(formula.divide)}/${term(formula.by)}`;
    if ('flows' in formula) {
      const cells = formula.flows.map(term);
      // Excel's search for the rate needs a start near it.
      return `IRR(${cells[0] ?? ''}:${cells.at(-1) ?? ''},${(figure.value ?? 0).toFixed(2)})`;
    }
    return [sumOf(formula.add), ...formula.subtract.map(term)].join('-');
  }

  const first = places.get(figure);
  return first && first !== at ? reference(first) : expression(figure);
}
