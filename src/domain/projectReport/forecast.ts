import { assetYear } from './depreciation';
import { financeProject } from './financing';
import type { ReportInputs } from './inputs';
import { loanTermsOf, loanYear, yearsToProject } from './loan';
import { breakEvenSales, dscr, irr, ratio } from './ratios';
import { incomeTax } from './tax';
import { tradingYear } from './trading';

/** What one year's accounts hand on to the next. */
interface Carried {
  cash: number;
  netWorth: number;
  workingCapital: number;
  lossesToSetOff: number;
}

function accountsFor(inputs: ReportInputs, year: number, share: number, before: Carried) {
  const financing = financeProject(inputs);
  const terms = loanTermsOf(inputs);
  const loan = loanYear(terms, year);
  const assets = assetYear(inputs, year);
  const trading = tradingYear(inputs, year, share);

  const cashCreditInterest = (financing.cashCredit * terms.ratePct) / 100;
  const charges = assets.depreciation + loan.interest + cashCreditInterest;
  const profitBeforeTax = trading.operatingProfit - charges;
  const taxable = profitBeforeTax - before.lossesToSetOff;
  const tax = incomeTax(inputs.business?.entityType, Math.max(taxable, 0));
  const profit = profitBeforeTax - tax;

  const workingCapital = financing.workingCapital * trading.growth;
  const workingCapitalGrowth = workingCapital - before.workingCapital;
  const surplus = profit + assets.depreciation - loan.principal - workingCapitalGrowth;
  const drawings = Math.max(Math.min(profit, surplus) / 2, 0);
  const cash = before.cash + surplus - drawings;
  const netWorth = before.netWorth + profit - drawings;

  const fixedCosts = trading.fixedExpenses + charges;
  const dueNextYear = loanYear(terms, year + 1).principal;
  const debtService = {
    available: profit + assets.depreciation + loan.interest,
    due: loan.principal + loan.interest,
  };

  return {
    ...trading,
    year,
    before,
    loan,
    assets,
    cashCreditInterest,
    profitBeforeTax,
    tax,
    profit,
    lossesToSetOff: Math.max(-taxable, 0),
    workingCapital,
    workingCapitalGrowth,
    drawings,
    cash,
    netWorth,
    fixedCosts,
    dueNextYear,
    debtService,
    dscr: dscr(debtService),
    breakEvenSales: breakEvenSales(trading.sales, trading.variableCosts, fixedCosts),
    currentRatio: ratio(workingCapital + cash, financing.cashCredit + dueNextYear),
    debtToEquity: ratio(loan.closing, netWorth),
  };
}

export type ForecastYear = ReturnType<typeof accountsFor>;
export type Forecast = ReturnType<typeof forecast>;

/** The accounts of every year, when `share` of the planned volume is sold. Needs a volume. */
export function forecast(inputs: ReportInputs, share: number) {
  const { cost, openingCash, ownFunds, workingCapital } = financeProject(inputs);
  const start = { cash: openingCash, netWorth: ownFunds, workingCapital, lossesToSetOff: 0 };
  const first = accountsFor(inputs, 1, share, start);
  const years = [first];
  let last = first;
  while (last.year < yearsToProject(loanTermsOf(inputs))) {
    last = accountsFor(inputs, last.year + 1, share, last);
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
    lowestDscr: coverage.length > 0 ? Math.min(...coverage) : null,
    irr: irr([-cost, ...returns]),
  };
}
