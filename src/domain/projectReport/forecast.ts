import { sum } from '../numbers';
import { assetYear } from './depreciation';
import { financeProject } from './financing';
import { loanTermsOf, loanYear, yearsToProject } from './loan';
import type { Plan } from './plan';
import { breakEvenSales, dscr, irr, ratio } from './ratios';
import { incomeTax } from './tax';
import { tradingYear, workingCapitalOf } from './trading';

/** What one year's accounts hand on to the next. */
interface Carried {
  cash: number;
  netWorth: number;
  workingCapital: number;
  finishedStock: number;
  lossesToSetOff: number;
}

function accountsFor(plan: Plan, year: number, share: number, before: Carried) {
  const financing = financeProject(plan);
  const terms = loanTermsOf(plan.finance);
  const loan = loanYear(terms, year);
  const assets = assetYear(plan.assets, year);
  const trading = tradingYear(plan, year, share);
  const current = workingCapitalOf(plan, trading, assets.depreciation);

  const stockIncrease = current.finishedStock - before.finishedStock;
  const operatingProfit = trading.sales + stockIncrease - trading.operatingCosts;
  const cashCreditInterest = (financing.cashCredit * terms.ratePct) / 100;
  const charges = assets.charge + loan.interest + cashCreditInterest;
  const profitBeforeTax = operatingProfit - charges;
  const taxable = profitBeforeTax - before.lossesToSetOff;
  const tax = incomeTax(plan.business.entityType, Math.max(taxable, 0));
  const profit = profitBeforeTax - tax;

  const workingCapitalGrowth = current.workingCapital - before.workingCapital;
  const surplus = profit + assets.charge - loan.principal - workingCapitalGrowth;
  const drawings = Math.max(Math.min(profit, surplus) / 2, 0);
  const cash = before.cash + surplus - drawings;
  const netWorth = before.netWorth + profit - drawings;

  // What went into stock was not sold, so its cost is left out of the margin on sales.
  const variableCosts = trading.operatingCosts - trading.fixedExpenses - stockIncrease;
  const fixedCosts = trading.fixedExpenses + charges;
  const dueNextYear = loanYear(terms, year + 1).principal;
  const debtService = {
    available: profit + assets.charge + loan.interest,
    due: loan.principal + loan.interest,
  };

  const runningEmis = sum(
    plan.runningLoans,
    ({ emi, monthsLeft }) => emi * Math.min(Math.max(monthsLeft - (year - 1) * 12, 0), 12),
  );

  return {
    ...trading,
    ...current,
    year,
    before,
    loan,
    assets,
    stockIncrease,
    operatingProfit,
    cashCreditInterest,
    profitBeforeTax,
    tax,
    profit,
    lossesToSetOff: Math.max(-taxable, 0),
    workingCapitalGrowth,
    drawings,
    cash,
    netWorth,
    variableCosts,
    fixedCosts,
    dueNextYear,
    debtService,
    runningEmis,
    dscr: dscr(debtService),
    breakEvenSales: breakEvenSales(trading.sales, variableCosts, fixedCosts),
    currentRatio: ratio(
      current.stockAndDebtors + cash,
      financing.cashCredit + current.creditors + dueNextYear,
    ),
    debtToEquity: ratio(loan.closing, netWorth),
  };
}

export type ForecastYear = ReturnType<typeof accountsFor>;
export type Forecast = ReturnType<typeof forecast>;

/** The accounts of every year, when `share` of the planned volume is made. */
export function forecast(plan: Plan, share: number) {
  const { cost, spareCash, ownFunds, workingCapital } = financeProject(plan);
  const start = {
    cash: spareCash,
    netWorth: ownFunds,
    workingCapital,
    finishedStock: 0,
    lossesToSetOff: 0,
  };
  const first = accountsFor(plan, 1, share, start);
  const years = [first];
  let last = first;
  while (last.year < yearsToProject(loanTermsOf(plan.finance))) {
    last = accountsFor(plan, last.year + 1, share, last);
    years.push(last);
  }

  const returns = years.map((year) => {
    const recovered = year === last ? year.assets.closing + year.workingCapital : 0;
    return year.operatingProfit - year.tax - year.workingCapitalGrowth + recovered;
  });
  const coverage = years.flatMap((year) => year.dscr ?? []);
  return {
    first,
    years,
    averageDscr: dscr(...years.map(({ debtService }) => debtService)),
    averageDscrWithRunningLoans: dscr(
      ...years.map(({ debtService: { available, due }, runningEmis }) => ({
        available,
        due: due + runningEmis,
      })),
    ),
    lowestDscr: coverage.length > 0 ? Math.min(...coverage) : null,
    /** The cost, and then what each year returns. */
    flows: [-cost, ...returns],
    irr: irr([-cost, ...returns]),
  };
}
