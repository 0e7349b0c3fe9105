import { RequestCreatePage } from '../RequestCreatePage';
import { LOAN } from './loanKind';

export default function LoanCreatePage() {
  return <RequestCreatePage kind={LOAN} />;
}
