import { msg, t } from '@lingui/core/macro';
import type { Translatable } from '@/domain/i18n';
import { OrderType } from '@/domain/work';
import type { Permission } from '@/session/permissions';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';

interface RelatedPage {
  workflow: string;
  subject: Translatable;
  permission: Permission;
  label: string;
  to: string;
}

const loan = { workflow: OrderType.loan, subject: msg`Loan request` };
const investment = { workflow: OrderType.investment, subject: msg`Investment request` };
const meeting = { workflow: 'booking', subject: msg`Meeting` };

/** The page where this user can follow up a notification of this workflow, if we know of one. */
export function useRelatedPage(workflowName: string | null | undefined): RelatedPage | undefined {
  const { paths } = useUnit();
  const can = useCan();
  // prettier-ignore
  const pages: RelatedPage[] = [
    { ...loan, permission: 'LoanRequestDash', label: t`See my loan requests`, to: paths.loans },
    { ...loan, permission: 'LoanQueue', label: t`Open the loan queue`, to: paths.loanQueue },
    { ...investment, permission: 'InvestRequestDash', label: t`See my investment requests`, to: paths.investments },
    { ...investment, permission: 'InvestmentQueue', label: t`Open the investment queue`, to: paths.investmentQueue },
    { ...meeting, permission: 'BookingDash', label: t`See meetings`, to: paths.bookings },
  ];
  return pages.find(({ workflow, permission }) => workflow === workflowName && can(permission));
}
