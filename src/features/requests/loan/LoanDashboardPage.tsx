import { RequestDashboardPage } from '../RequestDashboardPage';
import { LOAN } from './loanKind';

export default function LoanDashboardPage() {
  return <RequestDashboardPage kind={LOAN} />;
}
