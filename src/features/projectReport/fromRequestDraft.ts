import { parseAmount } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import { GENDER_NAMES } from '@/domain/projectReport/inputs';
import { restoreValues } from '@/shared/form/wizard/draft';
import type { Owner } from '@/shared/storage/entries';
import { BLANK_LOAN, type TypedLoan } from '@/widgets/requestForm/loanForm';
import { INVESTMENT_DRAFT, LOAN_DRAFT } from '@/widgets/requestForm/requestDraft';
import type { TypedReport } from './reportForm';
import { BLANK_REPORT } from './typedReport';

/**
 * A report that starts with what an unsent request already says, for an owner who has left it to
 * make one. Addresses and costs stay empty, since a report divides them more finely.
 */
export function fromRequestDraft(owner: Owner): TypedReport {
  const draft = LOAN_DRAFT.draft.read(owner) ?? INVESTMENT_DRAFT.draft.read(owner);
  const request = restoreValues(BLANK_LOAN, draft?.values);
  return restoreValues(BLANK_REPORT, {
    business: {
      name: request.businessName,
      phoneNumber: request.phoneNumber,
      nature: request.natureofBusiness,
      industry: request.industry,
      entityType: request.entityType,
      yearsInBusiness: request.yearsInBusiness,
      numberOfEmployees: request.numberOfStaffs,
      addressLine4: request.pincode,
    },
    owner: {
      name: request.primaryOwnerName,
      gender: Object.keys(GENDER_NAMES).find(
        (key) => GENDER_NAMES[key] === request.primaryOwnerGender,
      ),
      phoneNumber: request.primaryOwnerPhone,
    },
    loan: { type: request.loanType, termAmount: termLoanIn(request) },
  });
}

/** A request's loan includes its cash credit, which a report works out separately. */
function termLoanIn({ loanSought, cashCredit }: TypedLoan): string {
  const [total, credit] = [parseAmount(loanSought), parseAmount(cashCredit)];
  return total && credit ? formatNumber(Math.max(total - credit, 0)) : loanSought;
}
