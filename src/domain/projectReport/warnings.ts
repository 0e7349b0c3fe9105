import { plural, t } from '@lingui/core/macro';
import { formatWholeRupees } from '../money';
import { formatNumber, formatRatio } from '../numbers';
import { mudraFit } from '../schemes/mudra';
import {
  costWithoutLand,
  isRuledOutOfPmegp,
  pmegpFit,
  pmegpOwnShare,
  subsidisedUpTo,
} from '../schemes/pmegp';
import { LoanType } from '../work';
import type { Estimate } from './estimate';
import { forecast, type Forecast } from './forecast';
import { BANK_NORMS, isBelow, NEGLIGIBLE_GAP } from './norms';
import { ratio } from './ratios';
import { applicantOf, isUnderPmegp } from './subsidy';
import { asProduct } from './trading';

/** Two figures for the same thing that differ by more than this share are taken to disagree. */
const TOLERANCE = 0.05;

/** The need is only an estimate, so this share of it will do. */
const ENOUGH_WORKING_CAPITAL = 0.9;

/** The longest term, in months, that is worth suggesting. */
const LONGEST_USUAL_TERM = 84;

/** An IRR above this would earn the whole cost back every year. */
const MOST_BELIEVABLE_RETURN = 1;

type Check = (estimate: Estimate) => string | string[] | false | undefined;

const coversRepayments = ({ averageDscr, lowestDscr }: Forecast): boolean =>
  !isBelow(averageDscr, BANK_NORMS.averageDscr) && !isBelow(lowestDscr, BANK_NORMS.lowestDscr);

const priceBelowCost: Check = ({ plan }) => {
  const products = plan.products.map(asProduct);
  const losing = products.find(({ price, materialCost }) => price < materialCost);
  if (!losing) return false;
  return products.length > 1 && losing.name
    ? t`The price of ${{ name: losing.name }} is below its cost, so every sale of it loses money.`
    : t`Your selling price is below your cost per unit, so every sale loses money.`;
};

const makesLoss: Check = ({ outlook }) => {
  const first = outlook?.planned.first;
  return (
    first &&
    first.profit < 0 &&
    first.breakEvenSales !== null &&
    t`Year 1 makes a loss of ${{ loss: formatWholeRupees(-first.profit) }}. To break even, sell ${{ sales: formatWholeRupees(first.breakEvenSales / 12) }} a month or spend less.`
  );
};

const unfundedGap: Check = ({ financing: { shortfall } }) =>
  shortfall >= NEGLIGIBLE_GAP &&
  t`${{ shortfall: formatWholeRupees(shortfall) }} of the cost has no source yet. Raise the loan or your own funds, or cut the cost.`;

const longerTermWouldHelp: Check = ({ plan, outlook }) => {
  if (!outlook || coversRepayments(outlook.planned)) return false;
  const { finance } = plan;
  for (
    let months = (Math.floor(finance.months / 12) + 1) * 12;
    months <= LONGEST_USUAL_TERM;
    months += 12
  ) {
    if (coversRepayments(forecast({ ...plan, finance: { ...finance, months } }, 1))) {
      return t`A term of ${months} months would bring the repayments within what banks ask.`;
    }
  }
  return t`A longer term alone would not do. Borrow less, or earn more on each sale.`;
};

const overFunded: Check = ({ financing: { spareCash, cost, termLoan } }) =>
  termLoan > 0 &&
  spareCash > cost * TOLERANCE &&
  t`Your funds are ${{ amount: formatWholeRupees(spareCash) }} more than the cost. A bank lends only what is needed, so lower the loan.`;

const heavyRunningLoans: Check = ({ plan, outlook }) => {
  const cover = outlook?.planned.averageDscrWithRunningLoans ?? null;
  return (
    plan.runningLoans.length > 0 &&
    cover !== null &&
    isBelow(cover, BANK_NORMS.averageDscr) &&
    t`With your running loans, the project covers repayments ${{ cover: formatRatio(cover) }} times. Be ready to show that your present income pays for those.`
  );
};

const thinWorkingCapital: Check = ({ outlook, financing: { workingCapital, spareCash } }) =>
  outlook !== null &&
  workingCapital + spareCash < outlook.need.needed * ENOUGH_WORKING_CAPITAL &&
  t`Stock, customers’ dues and running costs need about ${{ needed: formatWholeRupees(outlook.need.needed) }} of working capital. The project has ${{ allowed: formatWholeRupees(workingCapital) }}.`;

const cashCreditAboveCeilings: Check = ({ outlook, financing: { cashCredit } }) => {
  const most = outlook && Math.max(outlook.need.ceilingOnSales, outlook.need.ceilingOnStock);
  return (
    most !== null &&
    cashCredit > most + NEGLIGIBLE_GAP &&
    t`On these sales and stocks, banks usually give cash credit of up to ${{ most: formatWholeRupees(most) }}. Move the rest to the term loan or your own funds.`
  );
};

/** PMEGP asks for an own contribution of only 5 to 10%, which cannot meet the norm. */
const heavyDebt: Check = ({ plan, financing: { termLoan, ownFunds } }) =>
  !isUnderPmegp(plan) &&
  termLoan > 0 &&
  (ratio(termLoan, ownFunds) ?? Infinity) > BANK_NORMS.debtToEquity &&
  t`The loan is more than ${{ debtToEquity: BANK_NORMS.debtToEquity }} times your own funds. Banks usually ask you to put in more.`;

const thinCurrentRatio: Check = ({ outlook, financing: { termLoan, cashCredit } }) => {
  const current = outlook?.planned.first.currentRatio ?? null;
  return (
    termLoan + cashCredit > 0 &&
    current !== null &&
    isBelow(current, BANK_NORMS.currentRatio) &&
    t`After year 1, stock, dues and cash are ${{ current: formatRatio(current) }} times what you must pay within a year. Banks usually ask for ${{ norm: BANK_NORMS.currentRatio }}, and more own funds would help.`
  );
};

const outsideMudra: Check = ({ plan, financing: { termLoan, cashCredit } }) => {
  const { outcome, reasons } = mudraFit(termLoan + cashCredit);
  return plan.scheme.loanType === LoanType.mudra && outcome !== 'likely' && reasons;
};

const outsidePmegp: Check = ({ plan, financing: { ownFunds } }) => {
  if (!isUnderPmegp(plan)) return false;
  const applicant = applicantOf(plan);
  if (isRuledOutOfPmegp(applicant)) return pmegpFit(applicant).reasons;
  const [cost = 0, share] = [costWithoutLand(applicant), pmegpOwnShare(applicant)];
  const [least, most] = [(cost * share) / 100, subsidisedUpTo(applicant)];
  return [
    ownFunds + NEGLIGIBLE_GAP < least &&
      t`PMEGP asks you to put in ${share}% of the cost, which is ${{ least: formatWholeRupees(least) }}.`,
    cost > most &&
      t`PMEGP’s subsidy covers only the first ${{ most: formatWholeRupees(most) }} of such a project.`,
  ].filter((warning) => warning !== false);
};

const notForCompanies: Check = ({ plan: { business, scheme } }) =>
  business.entityType === 'Company' &&
  (isUnderPmegp({ scheme }) || scheme.loanType === LoanType.mudra) &&
  t`PMEGP and Mudra are not meant for limited companies. Ask the bank before you apply.`;

const tooGoodToBelieve: Check = ({ outlook }) =>
  (outlook?.planned.irr ?? 0) > MOST_BELIEVABLE_RETURN &&
  t`These figures earn far more than most small businesses do. Check that no cost is missing, and be ready to explain your sales.`;

const salesAboveCapacity: Check = ({ volume: { capacity, expected } }) =>
  capacity > 0 &&
  expected > capacity &&
  t`You expect to sell ${{ firstYear: formatNumber(expected / 12) }} a month, but your full capacity is ${{ capacity: formatNumber(capacity / 12) }}.`;

const disagree = (used: number, stated: number) => Math.abs(used - stated) > stated * TOLERANCE;

const salesDisagree: Check = ({ volume: { expected }, outlook }) => {
  const used = outlook?.planned.first.products[0]?.unitsSold ?? expected;
  return (
    expected > 0 &&
    disagree(used, expected) &&
    t`Your assumptions give sales of ${{ used: formatNumber(Math.round(used / 12)) }} a month, but you expect ${{ stated: formatNumber(expected / 12) }}. The assumptions are used.`
  );
};

const materialsDisagree: Check = ({ inputs, outlook }) => {
  const stated = inputs.projectOpex?.purchases;
  if (!stated || !outlook) return false;
  const used = outlook.planned.first.materials / 12;
  return (
    disagree(used, stated) &&
    t`Your cost per unit comes to ${{ used: formatWholeRupees(used) }} a month, but you entered purchases of ${{ stated: formatWholeRupees(stated) }}. The cost per unit is used.`
  );
};

const uncheckedExamples: Check = ({ plan: { assets, products, staff, expenses } }) => {
  const count = [...assets, ...products, ...staff, ...expenses].filter((row) => row.example).length;
  return (
    count > 0 &&
    plural(count, {
      one: '# row still has an example figure. Check it against today’s prices.',
      other: '# rows still have example figures. Check them against today’s prices.',
    })
  );
};

const CHECKS = [
  priceBelowCost,
  unfundedGap,
  makesLoss,
  longerTermWouldHelp,
  overFunded,
  outsidePmegp,
  outsideMudra,
  notForCompanies,
  heavyRunningLoans,
  thinWorkingCapital,
  cashCreditAboveCeilings,
  heavyDebt,
  thinCurrentRatio,
  tooGoodToBelieve,
  salesAboveCapacity,
  salesDisagree,
  materialsDisagree,
  uncheckedExamples,
];

/** What a credit officer would question, in plain words to the owner. What would help most is first. */
export const warningsAbout = (estimate: Estimate): string[] =>
  CHECKS.flatMap((check) => check(estimate) || []);
