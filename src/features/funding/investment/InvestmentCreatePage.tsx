import { RequestCreatePage } from '../request/RequestCreatePage';
import { INVESTMENT } from './investmentKind';

export default function InvestmentCreatePage() {
  return <RequestCreatePage kind={INVESTMENT} />;
}
