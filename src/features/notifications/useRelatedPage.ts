import type { Permission } from '@/session/permissions';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';

interface RelatedPage {
  workflow: string;
  subject: string;
  permission: Permission;
  label: string;
  to: string;
}

/** The page where this user can follow up a notification of this workflow, if we know of one. */
export function useRelatedPage(workflowName: string | null | undefined): RelatedPage | undefined {
  const { paths } = useUnit();
  const can = useCan();
  const loan = { workflow: 'RequestLoanWorkorder', subject: 'Loan request' };
  const pages: RelatedPage[] = [
    { ...loan, permission: 'LoanRequestDash', label: 'See my loan requests', to: paths.loans },
    { ...loan, permission: 'LoanQueue', label: 'Open the loan queue', to: paths.loanQueue },
  ];
  return pages.find(({ workflow, permission }) => workflow === workflowName && can(permission));
}
