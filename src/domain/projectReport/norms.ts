/** What banks commonly ask for. Meeting these is not an approval. */
export const BANK_NORMS = {
  averageDscr: 1.5,
  lowestDscr: 1.25,
  currentRatio: 1.17,
  debtToEquity: 3,
};

/** A smaller gap in the funds comes from rounding. */
export const NEGLIGIBLE_GAP = 1000;

/** Compares the rounded, displayed value, so that nobody is told that 1.50 is less than 1.5. */
export const isBelow = (value: number | null, norm: number): boolean =>
  value !== null && Number(value.toFixed(2)) < norm;
