import * as z from 'zod/mini';
import { parseUnitPrice } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import { costOfPlan } from '@/domain/projectReport/scale';
import { optionalAmount } from '@/shared/form/figureRules';
import { ageRule } from '@/widgets/schemeFinder/SchemeQuestion';
import { months, percentage } from '../form/figures';
import type { TypedReport } from '../form/reportForm';
import { budgetRule, fromTrade, withUsualLoan } from '../trades/fromTrade';
import { modelPlanOf, type Trade } from '../trades/trades';

export const trialSchema = (trade: Trade) =>
  z.object({
    budget: budgetRule(trade),
    ownFunds: optionalAmount(),
    /** The first product's price, or for a shop its margin. */
    price: isShop(trade) ? percentage() : optionalAmount(parseUnitPrice),
    months: months(12),
    stage: z.string(),
    area: z.string(),
    state: z.string(),
    age: ageRule,
    gender: z.string(),
    category: z.string(),
    schooling: z.string(),
  });

export type TypedTrial = z.input<ReturnType<typeof trialSchema>>;

export const isShop = (trade: Trade): boolean =>
  modelPlanOf(trade).business?.activity === 'trading';

/** The model's own figures. */
export function startingFigures(trade: Trade) {
  const { loan, details } = fromTrade(trade);
  return {
    budget: formatNumber(costOfPlan(modelPlanOf(trade))),
    ownFunds: '',
    price: details.products[0]?.price ?? details.shop[0]?.marginPct ?? '',
    months: loan.repaymentTerm,
  };
}

export const NO_ANSWERS = {
  stage: 'new',
  area: '',
  state: '',
  age: '',
  gender: '',
  category: '',
  schooling: '',
};

/** The report form that a trial comes to. A figure that cannot be read yet is the model's own. */
export function fromTrial(trade: Trade, typed: TypedTrial): TypedReport {
  const { shape } = trialSchema(trade);
  const valid = (field: keyof TypedTrial) =>
    shape[field].safeParse(typed[field]).success ? typed[field].trim() : '';
  const values = fromTrade(trade, shape.budget.safeParse(typed.budget).data);
  const { business, owner, loan, details } = values;

  const [main, figure] = isShop(trade)
    ? [details.shop[0], 'marginPct']
    : [details.products[0], 'price'];
  if (main && valid('price')) main[figure] = valid('price');
  return withUsualLoan({
    ...values,
    business: {
      ...business,
      // Nearly every first business is one, and any other kind is taxed from the first rupee.
      // eslint-disable-next-line lingui/no-unlocalized-strings -- a stored value
      entityType: 'Proprietorship',
      addressLine3: typed.state,
      yearsInBusiness: typed.stage === 'new' ? '0' : '1',
    },
    owner: { ...owner, age: valid('age'), gender: typed.gender },
    loan: {
      ...loan,
      ownFundsAmount: valid('ownFunds'),
      repaymentTerm: valid('months') || loan.repaymentTerm,
    },
    details: {
      ...details,
      scheme: {
        ...details.scheme,
        area: typed.area,
        category: typed.category,
        schooling: typed.schooling,
      },
    },
  });
}

/** A trial knows only that a business is running, so the wizard must still ask for how long. */
export const toKeep = (values: TypedReport, { stage }: TypedTrial): TypedReport =>
  stage === 'new' ? values : { ...values, business: { ...values.business, yearsInBusiness: '' } };
