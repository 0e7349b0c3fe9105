import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import AssessmentOutlined from '@mui/icons-material/AssessmentOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import TrendingUpOutlined from '@mui/icons-material/TrendingUpOutlined';
import { UNIT_PAGES } from '@/shared/paths/unitPages';
import type { UnitRoute } from './route';

const reportPage = () => import('@/features/projectReport/ReportPage');

export const fundingRoutes: UnitRoute[] = [
  {
    path: UNIT_PAGES.projectReport,
    title: 'Project report',
    page: reportPage,
    permission: 'DprRequestDash',
    membersOnly: true,
    menu: [{ group: 'Funding', icon: AssessmentOutlined }],
  },
  {
    path: UNIT_PAGES.newProjectReport,
    title: 'Project report',
    page: reportPage,
    permission: 'CreateDprRequest',
    membersOnly: true,
    under: UNIT_PAGES.projectReport,
  },
  {
    path: UNIT_PAGES.loans,
    title: 'Loan',
    page: () => import('@/features/requests/loan/LoanDashboardPage'),
    permission: 'LoanRequestDash',
    membersOnly: true,
    menu: [{ group: 'Funding', icon: AccountBalanceOutlined }],
  },
  {
    path: UNIT_PAGES.newLoan,
    title: 'New loan request',
    page: () => import('@/features/requests/loan/LoanCreatePage'),
    permission: 'CreateLoanRequest',
    membersOnly: true,
    under: UNIT_PAGES.loans,
  },
  {
    path: UNIT_PAGES.investments,
    title: 'Investment',
    page: () => import('@/features/requests/investment/InvestmentDashboardPage'),
    permission: 'InvestRequestDash',
    membersOnly: true,
    menu: [{ group: 'Funding', icon: TrendingUpOutlined }],
  },
  {
    path: UNIT_PAGES.newInvestment,
    title: 'New investment request',
    page: () => import('@/features/requests/investment/InvestmentCreatePage'),
    permission: 'CreateInvestRequest',
    membersOnly: true,
    under: UNIT_PAGES.investments,
  },
  {
    path: UNIT_PAGES.loanQueue,
    title: 'Loan requests',
    page: () => import('@/features/review/LoanQueuePage'),
    permission: 'LoanQueue',
    menu: [{ group: 'Funding', icon: AccountBalanceOutlined }],
  },
  {
    path: UNIT_PAGES.investmentQueue,
    title: 'Investment requests',
    page: () => import('@/features/review/InvestmentQueuePage'),
    permission: 'InvestmentQueue',
    menu: [{ group: 'Funding', icon: TrendingUpOutlined }],
  },
  {
    path: UNIT_PAGES.reportQueue,
    title: 'Project reports',
    page: () => import('@/features/review/ReportQueuePage'),
    permission: 'DprQueue',
    menu: [{ group: 'Funding', icon: AssessmentOutlined }],
  },
  {
    path: UNIT_PAGES.investorDashboard,
    title: 'Investment requests',
    page: () => import('@/features/review/investor/InvestorDashboardPage'),
    permission: 'InvestorQueue',
    menu: [{ group: 'Funding', icon: TrendingUpOutlined }],
  },
  {
    path: UNIT_PAGES.investorBusinesses,
    title: 'Businesses',
    page: () => import('@/features/review/investor/InvestorBusinessesPage'),
    permission: 'InvestorQueue',
    menu: [{ group: 'Funding', icon: StorefrontOutlined }],
  },
];
