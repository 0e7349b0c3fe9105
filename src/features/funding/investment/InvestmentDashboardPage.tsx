import { RequestDashboardPage } from '../request/RequestDashboardPage';
import { INVESTMENT } from './investmentKind';

export default function InvestmentDashboardPage() {
  return <RequestDashboardPage kind={INVESTMENT} />;
}
