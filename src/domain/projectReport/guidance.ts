import { t } from '@lingui/core/macro';
import { formatWholeRupees, LAKH } from '../money';
import { formatNumber, formatRatio } from '../numbers';
import { planFrom, type Estimate } from './estimate';
import { financeProject } from './financing';
import { DEFAULTS, type ReportInputs } from './inputs';
import { ratio } from './ratios';

/** What banks commonly ask for. Meeting these is not an approval. */
export const BANK_NORMS = { averageDscr: 1.5, lowestDscr: 1.25, debtToEquity: 3 };

/** Two figures for materials that differ by more than this share are taken to disagree. */
const MATERIALS_TOLERANCE = 0.05;

/** A smaller gap in the funds comes from rounding. */
const NEGLIGIBLE_GAP = 1000;

/** The need is only an estimate, so this share of it will do. */
const ENOUGH_WORKING_CAPITAL = 0.9;

type Check = (estimate: Estimate) => string | false | undefined;

/** Compares the rounded, displayed value, so that nobody is told that 1.50 is less than 1.5. */
const isBelow = (value: number | null, norm: number): value is number =>
  value !== null && Number(value.toFixed(2)) < norm;

const unfundedGap: Check = ({ financing: { shortfall } }) =>
  shortfall >= NEGLIGIBLE_GAP &&
  t`${{ shortfall: formatWholeRupees(shortfall) }} of the cost has no source yet. Raise the loan or your own funds, or cut the cost.`;

const priceBelowCost: Check = ({ inputs: { productSales: { salesPrice, purchasePrice } = {} } }) =>
  salesPrice !== undefined &&
  salesPrice < (purchasePrice ?? 0) &&
  t`Your selling price is below your cost per unit, so every sale loses money.`;

const salesAboveCapacity: Check = ({ volume: { capacity, firstYear } }) =>
  capacity > 0 &&
  firstYear > capacity &&
  t`You expect to sell ${{ firstYear: formatNumber(firstYear / 12) }} a month, but your full capacity is ${{ capacity: formatNumber(capacity / 12) }}.`;

const materialsDisagree: Check = ({ inputs, outlook }) => {
  const stated = inputs.projectOpex?.purchases;
  if (!stated || !outlook) return false;
  const used = outlook.planned.first.materials / 12;
  return (
    Math.abs(used - stated) > stated * MATERIALS_TOLERANCE &&
    t`Your cost per unit comes to ${{ used: formatWholeRupees(used) }} a month, but you entered purchases of ${{ stated: formatWholeRupees(stated) }}. The cost per unit is used.`
  );
};

const thinWorkingCapital: Check = ({ outlook, financing: { workingCapital, spareCash } }) =>
  outlook !== null &&
  workingCapital + spareCash < outlook.workingCapitalNeeded * ENOUGH_WORKING_CAPITAL &&
  t`Stock, customers’ dues and running costs need about ${{ needed: formatWholeRupees(outlook.workingCapitalNeeded) }} of working capital. The project has ${{ allowed: formatWholeRupees(workingCapital) }}.`;

const cashRunsOut: Check = ({ outlook }) => {
  const short = outlook?.planned.years.find(({ cash }) => cash <= -1);
  return (
    short &&
    t`Cash runs out in year ${{ year: short.year }}, by ${{ cash: formatWholeRupees(-short.cash) }}. More own funds or a longer term would help.`
  );
};

const thinCover: Check = ({ outlook }) => {
  if (!outlook) return false;
  const { averageDscr, years } = outlook.planned;
  if (isBelow(averageDscr, BANK_NORMS.averageDscr)) {
    return t`Earnings cover repayments ${{ averageDscr: formatRatio(averageDscr) }} times on average. Banks usually ask for ${{ averageDscr2: BANK_NORMS.averageDscr }} or more.`;
  }
  const thin = years.find(({ dscr }) => isBelow(dscr, BANK_NORMS.lowestDscr));
  return (
    thin &&
    t`In year ${{ year: thin.year }} earnings cover repayments less than ${{ lowestDscr: BANK_NORMS.lowestDscr }} times, which banks usually ask of every year.`
  );
};

/** PMEGP asks for an own contribution of only 5 to 10%, which cannot meet the norm. */
const heavyDebt: Check = ({ inputs, financing: { termLoan, ownFunds } }) =>
  inputs.loan?.type !== 'PMEGS' &&
  termLoan > 0 &&
  (ratio(termLoan, ownFunds) ?? Infinity) > BANK_NORMS.debtToEquity &&
  t`The loan is more than ${{ debtToEquity: BANK_NORMS.debtToEquity }} times your own funds. Banks usually ask you to put in more.`;

const aboveMudraLimit: Check = ({ inputs, financing: { termLoan, cashCredit } }) =>
  inputs.loan?.type === 'Mudra' &&
  termLoan + cashCredit > 10 * LAKH &&
  t`Mudra lends up to ₹10 lakh, or ₹20 lakh once you have repaid a Tarun loan.`;

const abovePmegpLimit: Check = ({ inputs, plan, financing: { cost } }) =>
  inputs.loan?.type === 'PMEGS' &&
  cost > (plan.business.activity === 'manufacturing' ? 50 : 20) * LAKH &&
  t`On its terms to March 2026, PMEGP subsidises projects of up to ₹50 lakh in manufacturing and ₹20 lakh in services.`;

const CHECKS = [
  unfundedGap,
  priceBelowCost,
  salesAboveCapacity,
  materialsDisagree,
  thinWorkingCapital,
  cashRunsOut,
  thinCover,
  heavyDebt,
  aboveMudraLimit,
  abovePmegpLimit,
];

/** What a credit officer would question, in plain words to the owner. */
export const warningsAbout = (estimate: Estimate): string[] =>
  CHECKS.flatMap((check) => check(estimate) || []);

const USUAL_MORATORIUM = 6;

/** A typical loan: with the owner's share it pays for fixed assets; cash credit covers the rest. */
export function suggestLoan(inputs: ReportInputs) {
  const { cost, workingCapital } = financeProject(planFrom(inputs));
  const ownFundsAmount = inputs.loan?.ownFundsAmount ?? Math.ceil(cost * DEFAULTS.ownFundsShare);
  const borrowedShare = Math.max(1 - (ratio(ownFundsAmount, cost) ?? 1), 0);
  return {
    ownFundsAmount,
    termAmount: Math.round((cost - workingCapital) * borrowedShare),
    termInterestRate: DEFAULTS.ratePct,
    repaymentTerm: DEFAULTS.termMonths,
    moratoriumPeriod: USUAL_MORATORIUM,
  };
}
