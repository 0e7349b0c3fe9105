import { sum } from '../numbers';
import { pmegpFit, pmegpSubsidy, type PmegpCase } from '../schemes/pmegp';
import { LoanType } from '../work';
import { costOf } from './depreciation';
import { financeProject } from './financing';
import type { Plan } from './plan';

export const isUnderPmegp = ({ scheme }: Pick<Plan, 'scheme'>): boolean =>
  scheme.loanType === LoanType.pmegp;

/** What a plan says in answer to a scheme's questions. */
export function applicantOf(plan: Plan): PmegpCase {
  const { business, promoter, scheme, assets, finance } = plan;
  const stage = business.yearsInBusiness === '0' ? 'new' : 'running';
  return {
    ...scheme,
    state: business.state,
    stage: business.yearsInBusiness ? stage : undefined,
    activity: business.activity,
    age: promoter.age,
    gender: (['F', 'M'] as const).find((code) => code === promoter.gender),
    projectCost: financeProject(plan).cost,
    land: sum(assets, (asset) => (asset.kind === 'land' ? costOf(asset) : 0)),
    workingCapital: finance.workingCapital,
  };
}

/** The PMEGP subsidy to print, if that is the loan sought and nothing known rules it out. */
export function expectedSubsidy(plan: Plan) {
  const applicant = applicantOf(plan);
  // The subsidy is paid only against a bank's loan.
  const hasLoan = plan.finance.termLoan + plan.finance.cashCredit > 0;
  return isUnderPmegp(plan) && hasLoan && pmegpFit(applicant).subsidy
    ? pmegpSubsidy(applicant)
    : undefined;
}
