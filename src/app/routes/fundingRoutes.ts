import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import AssessmentOutlined from '@mui/icons-material/AssessmentOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import TrendingUpOutlined from '@mui/icons-material/TrendingUpOutlined';
import type { UnitRoute } from './route';

const reportPage = () => import('@/features/funding/dpr/ReportPage');

export const fundingRoutes: UnitRoute[] = [
  {
    path: 'dprreq-dash',
    title: 'Project report',
    page: reportPage,
    permission: 'DprRequestDash',
    membersOnly: true,
    menu: [{ group: 'Funding', icon: AssessmentOutlined }],
  },
  {
    path: 'create-dprreq',
    title: 'Project report',
    page: reportPage,
    permission: 'CreateDprRequest',
    membersOnly: true,
    under: 'dprreq-dash',
  },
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
    path: 'investreq-dash',
    title: 'Investment',
    page: () => import('@/features/funding/investment/InvestmentDashboardPage'),
    permission: 'InvestRequestDash',
    membersOnly: true,
    menu: [{ group: 'Funding', icon: TrendingUpOutlined }],
  },
  {
    path: 'create-investreq',
    title: 'New investment request',
    page: () => import('@/features/funding/investment/InvestmentCreatePage'),
    permission: 'CreateInvestRequest',
    membersOnly: true,
    under: 'investreq-dash',
  },
  {
    path: 'loanreq-wq-dash',
    title: 'Loan requests',
    page: () => import('@/features/work/requests/LoanQueuePage'),
    permission: 'LoanQueue',
    menu: [{ group: 'Funding', icon: AccountBalanceOutlined }],
  },
  {
    path: 'investreq-wq-dash',
    title: 'Investment requests',
    page: () => import('@/features/work/requests/InvestmentQueuePage'),
    permission: 'InvestmentQueue',
    menu: [{ group: 'Funding', icon: TrendingUpOutlined }],
  },
  {
    path: 'dprreq-wq-dash',
    title: 'DPR requests',
    page: () => import('@/features/work/requests/ReportQueuePage'),
    permission: 'DprQueue',
    menu: [{ group: 'Funding', icon: AssessmentOutlined }],
  },
  {
    path: 'investreq-wq-dash-inv',
    title: 'Investment requests',
    page: () => import('@/features/work/requests/investor/InvestorDashboardPage'),
    permission: 'InvestorQueue',
    menu: [{ group: 'Funding', icon: TrendingUpOutlined }],
  },
  {
    path: 'businesses-inv',
    title: 'Businesses',
    page: () => import('@/features/work/requests/investor/InvestorBusinessesPage'),
    permission: 'InvestorQueue',
    menu: [{ group: 'Funding', icon: StorefrontOutlined }],
  },
];
