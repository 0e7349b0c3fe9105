import { RequestCreatePage } from '../request/RequestCreatePage';
import { LOAN } from './loanKind';

export default function LoanCreatePage() {
  return <RequestCreatePage kind={LOAN} />;
}
