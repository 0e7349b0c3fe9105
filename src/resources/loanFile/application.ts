import type { Application } from '@/domain/fullReport/bankPapers';
import { englishOf } from '@/domain/i18n';
import { isRevised } from '@/domain/loanFile/progress';
import { storedAmount } from '@/domain/money';
import { COSTS } from '@/resources/workorder/fundingRequest';
import type { Loan } from './loanRequest';

/** A file's request as it now stands, for the papers that go to the bank. */
export function applicationOf({ request, report, progress, sought, purpose }: Loan): Application {
  const { details, reference } = request;
  const application = { ...details, ...sought, ...purpose, reference, hasReport: Boolean(report) };
  // A request's costs cannot be changed, so they may not be those of a report that came later.
  if (report?.part && (request.report || isRevised(progress)))
    return { ...application, totalCost: undefined, costs: [] };
  return {
    ...application,
    costs: COSTS.flatMap(({ label, amount }): Application['costs'] => {
      const cost = storedAmount(details[amount]);
      return cost ? [[englishOf(label), cost]] : [];
    }),
  };
}
