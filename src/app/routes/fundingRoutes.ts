import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import type { UnitRoute } from './route';

export const fundingRoutes: UnitRoute[] = [
  {
    path: 'loanreq-dash',
    title: 'Loan',
    page: () => import('@/features/funding/loan/LoanDashboardPage'),
    permission: 'LoanRequestDash',
    membersOnly: true,
    menu: [{ group: 'Funding', icon: AccountBalanceOutlined }],
  },
  {
    path: 'create-loanreq',
    title: 'New loan request',
    page: () => import('@/features/funding/loan/LoanCreatePage'),
    permission: 'CreateLoanRequest',
    membersOnly: true,
    under: 'loanreq-dash',
  },
  {
    path: 'loanreq-wq-dash',
    title: 'Loan requests',
    page: () => import('@/features/work/requests/LoanQueuePage'),
    permission: 'LoanQueue',
    menu: [{ group: 'Funding', icon: AccountBalanceOutlined }],
  },
];
