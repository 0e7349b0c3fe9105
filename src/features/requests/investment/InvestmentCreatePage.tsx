import { RequestCreatePage } from '../RequestCreatePage';
import { INVESTMENT } from './investmentKind';

export default function InvestmentCreatePage() {
  return <RequestCreatePage kind={INVESTMENT} />;
}
