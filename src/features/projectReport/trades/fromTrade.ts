import { t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { formatWholeRupees, parseAmount } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import { financeProject } from '@/domain/projectReport/financing';
import { DEFAULTS } from '@/domain/projectReport/inputs';
import type { Plan } from '@/domain/projectReport/plan';
import { costOfPlan, roundFigure, SCALE_RANGE, scalePlan } from '@/domain/projectReport/scale';
import { applicantOf } from '@/domain/projectReport/subsidy';
import { suggestLoan } from '@/domain/projectReport/usualFunds';
import { mudraFit } from '@/domain/schemes/mudra';
import { isRuledOutOfPmegp } from '@/domain/schemes/pmegp';
import { LoanType } from '@/domain/work';
import { optionalAmount } from '@/shared/form/figureRules';
import { fromPlan } from '../form/fromPlan';
import type { TypedReport } from '../form/reportForm';
import { estimateSoFar } from '../form/typedReport';
import { modelPlanOf, type Trade } from './trades';

const ROUND_LIMIT = 50_000;

/** The rule for a budget. Empty means the model's own cost. */
export function budgetRule(trade: Trade) {
  const cost = costOfPlan(modelPlanOf(trade));
  const least = Math.floor((cost * SCALE_RANGE.least) / ROUND_LIMIT) * ROUND_LIMIT;
  const most = Math.ceil((cost * SCALE_RANGE.most) / ROUND_LIMIT) * ROUND_LIMIT;
  return optionalAmount().check(
    z.refine((budget = cost) => budget >= least && budget <= most, {
      error: () =>
        t`This example works from ${{ least: formatWholeRupees(least) }} to ${{ most: formatWholeRupees(most) }}`,
    }),
  );
}

const asExamples = <Row>(rows: Row[] = []) => rows.map((row) => ({ ...row, example: true }));

/** A trade's model at a budget, with every row marked as an example. It has no funds yet. */
export function fromTrade(trade: Trade, budget?: number): TypedReport {
  const model = modelPlanOf(trade);
  const plan = scalePlan(model, budget ?? costOfPlan(model));
  const values = fromPlan({
    ...plan,
    assets: asExamples(plan.assets),
    products: asExamples(plan.products),
    staff: asExamples(plan.staff),
    expenses: asExamples(plan.expenses),
  });
  // A shop's sales by the month are worked out from a year's, and would come with paise.
  for (const row of values.details.shop) {
    row.monthlySales = formatNumber(roundFigure(parseAmount(row.monthlySales ?? '') ?? 0));
  }
  return values;
}

/** PMEGP where nothing known rules it out, since it has a subsidy. Otherwise Mudra, within its limit. */
function likelyLoanType(plan: Plan): string {
  if (!isRuledOutOfPmegp(applicantOf(plan))) return LoanType.pmegp;
  const loan = financeProject(plan).cost * (1 - DEFAULTS.ownFundsPct / 100);
  return mudraFit(loan).outcome === 'likely' ? LoanType.mudra : LoanType.other;
}

/** Chooses a kind of loan, and the term loan that pays for what the owner's own funds do not. */
export function withUsualLoan(values: TypedReport): TypedReport {
  const loan = { ...values.loan, type: likelyLoanType(estimateSoFar(values).plan) };
  const { plan, inputs } = estimateSoFar({ ...values, loan });
  const { termAmount } = suggestLoan(plan, inputs.loan?.ownFundsAmount);
  return { ...values, loan: { ...loan, termAmount: formatNumber(termAmount) } };
}
