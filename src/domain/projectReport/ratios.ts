import { sum } from '../numbers';

/** Anything smaller than this is floating-point error, not money. */
const HALF_A_PAISA = 0.005;

/** Null when `base` is zero or negative. */
export const ratio = (amount: number, base: number): number | null =>
  base < HALF_A_PAISA ? null : amount / base;

export interface DebtService {
  /** Profit after tax, depreciation and term interest. */
  available: number;
  /** Principal and term interest. */
  due: number;
}

/** The debt service coverage ratio of one or more years. Years with nothing due are ignored. */
export function dscr(...years: DebtService[]): number | null {
  const serviced = years.filter(({ due }) => due > 0);
  return ratio(
    sum(serviced, ({ available }) => available),
    sum(serviced, ({ due }) => due),
  );
}

/** Null when selling more would not help. */
export const breakEvenSales = (sales: number, variable: number, fixed: number): number | null =>
  ratio(fixed * sales, sales - variable);

const IRR_RANGE = { low: -0.99, high: 100 };

/** The yearly rate, as a fraction, at which net present value is zero. Null if none is in range. */
export function irr(flows: number[]): number | null {
  const signAt = (rate: number) =>
    Math.sign(flows.reduceRight((later, flow) => flow + later / (1 + rate), 0));
  let { low, high } = IRR_RANGE;
  if (signAt(low) === signAt(high)) return null;
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (signAt(middle) === signAt(low)) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
