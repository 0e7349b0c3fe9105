import { RequestDashboardPage } from '../request/RequestDashboardPage';
import { LOAN } from './loanKind';

export default function LoanDashboardPage() {
  return <RequestDashboardPage kind={LOAN} />;
}
