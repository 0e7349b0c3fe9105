import { parseAmount } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import { GENDER_NAMES } from '@/domain/projectReport/planFacts';
import { isSameName } from '@/domain/search';
import { STATES } from '@/domain/states';
import { useUnitRole } from '@/session/usePermissions';
import { useUnitOwner, useUnitRecord } from '@/session/useUnit';
import { useOwnProfile } from '@/session/useUser';
import { restoreValues } from '@/shared/form/wizard/draft';
import { relevantAnswers } from '@/widgets/requestForm/carryOver';
import { BLANK_LOAN, type TypedLoan } from '@/widgets/requestForm/loanForm';
import { INVESTMENT_DRAFT, LOAN_DRAFT } from '@/widgets/requestForm/requestDraft';
import { useLastBusinessDetails } from '@/widgets/requestForm/useLastBusinessDetails';
import { restorePlanValues, type PlanValues } from './planForm';
import { withAnswers } from './schemeAnswers';

/** A request's loan includes its cash credit, which a report works out separately. */
function termLoanIn({ loanSought, cashCredit }: TypedLoan): string {
  const [total, credit] = [parseAmount(loanSought), parseAmount(cashCredit)];
  return total && credit ? formatNumber(Math.max(total - credit, 0)) : loanSought;
}

/** Divides "12 Market Road, Dharwad, Karnataka" as far as it clearly can be. */
function addressLines(address: string) {
  const parts = address.split(/\s*[,\n]\s*/).filter(Boolean);
  const state = STATES.find(({ value }) => isSameName(value, parts.at(-1)))?.value;
  if (state) parts.pop();
  const town = parts.length > 1 ? parts.pop() : undefined;
  return { street: parts.join(', '), town, state };
}

/** Costs stay empty, since a report divides them more finely than a request does. */
const fromRequest = (request: TypedLoan): PlanValues =>
  restorePlanValues({
    business: {
      ...addressLines(request.address),
      name: request.businessName,
      phone: request.phoneNumber,
      nature: request.natureofBusiness,
      industry: request.industry,
      entityType: request.entityType,
      yearsInBusiness: request.yearsInBusiness,
      employees: request.numberOfStaffs,
      pincode: request.pincode,
    },
    promoter: {
      name: request.primaryOwnerName,
      gender: Object.keys(GENDER_NAMES).find(
        (key) => GENDER_NAMES[key] === request.primaryOwnerGender,
      ),
      phone: request.primaryOwnerPhone,
    },
    scheme: { loanType: request.loanType },
    finance: { termLoan: termLoanIn(request) },
  });

/**
 * A report that starts with what is already known: from an unsent request, the last one sent, the
 * unit, the user and the scheme finder, in that order. Undefined while loading.
 */
export function useKnownDetails(): PlanValues | undefined {
  const owner = useUnitOwner();
  const record = useUnitRecord();
  const role = useUnitRole();
  const profile = useOwnProfile().data;
  const sent = useLastBusinessDetails();
  if (!sent) return undefined;

  // A partner or an employee is not the promoter.
  const person = role?.role === 'admin' && !role.inherited ? profile : undefined;
  const account = {
    businessName: record?.name,
    phoneNumber: record?.mobile || person?.phone_number,
    primaryOwnerName: person?.name,
    primaryOwnerPhone: person?.phone_number,
  };
  const unsent = (LOAN_DRAFT.draft.read(owner) ?? INVESTMENT_DRAFT.draft.read(owner))?.values ?? {};
  const known = [account, sent, unsent].reduce<Record<string, unknown>>(
    (earlier, later) => ({
      ...relevantAnswers(earlier, later),
      ...Object.fromEntries(Object.entries(later).filter(([, value]) => value)),
    }),
    {},
  );
  return withAnswers(fromRequest(restoreValues(BLANK_LOAN, known)), owner);
}
