import { RequestDashboardPage } from '../RequestDashboardPage';
import { INVESTMENT } from './investmentKind';

export default function InvestmentDashboardPage() {
  return <RequestDashboardPage kind={INVESTMENT} />;
}
