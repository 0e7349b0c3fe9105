import { sumAmounts } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import { planFrom } from '@/domain/projectReport/estimate';
import { financeProject } from '@/domain/projectReport/financing';
import { CAPEX_HEADS, type CapexKey } from '@/domain/projectReport/heads';
import {
  GENDER_NAMES,
  postalAddress,
  streetAddress,
  type ReportInputs,
} from '@/domain/projectReport/inputs';
import { COSTS } from '@/resources/workorder/fundingRequest';
import type { TypedLoan } from '@/widgets/requestForm/loanForm';

/** Maps each of the report's one-time expenses to a cost in a funding request. */
const COST_OF: Record<CapexKey, (typeof COSTS)[number]['flag']> = {
  land: 'land',
  machinery: 'machinary',
  installation: 'machinary',
  vehicles: 'machinary',
  furniture: 'building',
  electrification: 'building',
  computers: 'computers',
  softwares: 'computers',
  workingCapital: 'capital',
  maintenance: 'other',
  others: 'other',
};

/**
 * A loan or investment form, as if the owner had typed it from the report. What the report does
 * not say is left out, so that an earlier answer still applies.
 */
export function toRequest(inputs: ReportInputs): Partial<TypedLoan> {
  const { business = {}, owner = {}, projectCapex = {}, loan = {} } = inputs;
  const costs = COSTS.flatMap(({ flag, amount }) => {
    const heads = CAPEX_HEADS.filter(({ key }) => COST_OF[key] === flag);
    const total = sumAmounts(heads.map(({ key }) => projectCapex[key] ?? 0));
    return Object.entries({ [flag]: total > 0, [amount]: total > 0 ? formatNumber(total) : '' });
  });
  const fields: Partial<TypedLoan> = {
    businessName: business.name,
    natureofBusiness: business.nature,
    industry: business.industry,
    entityType: business.entityType,
    yearsInBusiness: business.yearsInBusiness,
    phoneNumber: business.phoneNumber,
    address: streetAddress(business),
    pincode: business.addressLine4,
    numberOfStaffs: business.numberOfEmployees?.toString(),
    primaryOwnerName: owner.name,
    primaryOwnerGender: GENDER_NAMES[owner.gender ?? ''],
    primaryOwnerAddress: postalAddress(owner),
    primaryOwnerPhone: owner.phoneNumber,
    loanType: loan.type,
  };
  const { termLoan, cashCredit } = financeProject(planFrom(inputs));
  const typed = (amount: number) => (amount > 0 ? formatNumber(amount) : '');
  return {
    ...Object.fromEntries([...Object.entries(fields).filter(([, value]) => value), ...costs]),
    loanSought: typed(sumAmounts([termLoan, cashCredit])),
    cashCredit: typed(cashCredit),
  };
}
