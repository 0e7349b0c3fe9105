import { totalsBy } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import type { AssetKind } from '@/domain/projectReport/plan';
import { addressOf, GENDER_NAMES, headCount, streetOf } from '@/domain/projectReport/planFacts';
import { loanAskedIn, type Project } from '@/domain/projectReport/project';
import { roundUp } from '@/domain/projectReport/rounding';
import { LoanType } from '@/domain/work';
import { COSTS } from '@/resources/workorder/fundingRequest';
import type { TypedLoan } from '@/widgets/requestForm/loanForm';

const COST_OF: Record<AssetKind, (typeof COSTS)[number]['flag']> = {
  land: 'land',
  machinery: 'machinary',
  vehicles: 'machinary',
  building: 'building',
  furniture: 'building',
  electrification: 'machinary',
  computers: 'computers',
  software: 'computers',
  livestock: 'other',
  deposits: 'other',
  preliminary: 'other',
};

const toField = (amount = 0) => (amount > 0 ? formatNumber(amount) : '');

/**
 * A loan or investment form, as if the owner had typed it from her plan. What the plan does not
 * say is left out, so that an earlier answer still applies.
 */
export function toRequest(project: Project): Partial<TypedLoan> {
  const { stated: plan, finance } = project;
  const { business = {}, promoter = {}, scheme = {}, assets = [] } = plan;
  const { purpose, limitNow, loanSought, cashCredit = 0 } = loanAskedIn(project);
  // A limit alone goes towards what the year ties up in stock and dues.
  const tiedUp = Math.max(roundUp(project.accounts.first.workingCapital.value), cashCredit);
  const workingCapital = project.plan.hasProject ? finance.workingCapital : tiedUp;
  const totals = totalsBy([
    ...assets.map(({ kind = 'machinery', quantity = 1, rate = 0 }): [string, number] => [
      COST_OF[kind],
      quantity * rate,
    ]),
    ['capital', workingCapital],
  ]);
  const costs = COSTS.flatMap(({ flag, amount }) =>
    Object.entries({ [flag]: flag in totals, [amount]: toField(totals[flag]) }),
  );
  const fields: Partial<TypedLoan> = {
    businessName: business.name,
    natureofBusiness: business.nature,
    industry: business.industry,
    entityType: business.entityType,
    yearsInBusiness: business.yearsInBusiness,
    phoneNumber: business.phone,
    address: streetOf(business),
    pincode: business.pincode,
    numberOfStaffs: headCount(plan)?.toString(),
    primaryOwnerName: promoter.name,
    primaryOwnerGender: GENDER_NAMES[promoter.gender ?? ''],
    primaryOwnerAddress: addressOf(promoter),
    primaryOwnerPhone: promoter.phone,
    loanType: scheme.loanType ?? (purpose === 'cashCredit' ? LoanType.other : undefined),
  };
  return {
    ...Object.fromEntries([...Object.entries(fields).filter(([, value]) => value), ...costs]),
    loanSought: toField(loanSought),
    cashCredit: purpose === 'cashCredit' ? '' : toField(cashCredit),
    purpose,
    limitNow: toField(limitNow),
  };
}
