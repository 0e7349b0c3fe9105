import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined';
import AssignmentOutlined from '@mui/icons-material/AssignmentOutlined';
import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import EventOutlined from '@mui/icons-material/EventOutlined';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import HandshakeOutlined from '@mui/icons-material/HandshakeOutlined';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import PolicyOutlined from '@mui/icons-material/PolicyOutlined';
import QuizOutlined from '@mui/icons-material/QuizOutlined';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import TrendingUp from '@mui/icons-material/TrendingUp';
import VerifiedUserOutlined from '@mui/icons-material/VerifiedUserOutlined';
import type { UnitType } from '@/domain/policies';
import type { Permission } from '@/session/permissions';
import type { UnitPaths } from '@/shared/paths/unitPaths';
import type { Icon } from '@/shared/ui/display/IconBadge';

interface HomeTile {
  icon: Icon;
  title: string;
  text: string;
  to: string;
  /** Left out when everyone in this type of unit may open it. */
  needs?: Permission;
}

// prettier-ignore
export function tilesFor(type: UnitType | null, paths: UnitPaths): HomeTile[] {
  const meetings = { icon: EventOutlined, title: 'Meetings', text: 'Book time with your channel partner.', to: paths.appointments };
  const diary = { ...meetings, text: 'See who has booked time with you.', to: paths.bookings };
  const queues = [
    { icon: TrendingUp, title: 'Investment requests', text: 'Review and decide what businesses ask of investors.', to: paths.investmentQueue },
    { icon: AccountBalanceOutlined, title: 'Loan requests', text: 'Assign, discuss and decide loan requests.', to: paths.loanQueue },
  ];
  const opportunities = [
    { icon: TrendingUp, title: 'Investment requests', text: 'Read the plans of businesses that seek investment.', to: paths.investorDashboard },
    meetings,
  ];
  const dailyWork: HomeTile[] = [
    { icon: AssignmentOutlined, title: 'Tasks', text: 'What is open, and who has it.', to: paths.workQueue },
    { icon: FolderOutlined, title: 'Documents', text: 'The files that your unit keeps.', to: paths.documents },
    { icon: AccountTreeOutlined, title: 'Branches', text: 'The units below this one.', to: paths.units, needs: 'ListOrgunit' },
    { icon: PeopleOutlined, title: 'Users', text: 'Who works here, and in what role.', to: paths.orgUsers, needs: 'ListOrgUsers' },
  ];

  switch (type) {
    case 'biz':
      return [
        { icon: DescriptionOutlined, title: 'Project report', text: 'Build the project report that a bank asks for.', to: paths.projectReport, needs: 'DprRequestDash' },
        { icon: AccountBalanceOutlined, title: 'Loan', text: 'Ask for a Mudra, PMEGP or start-up loan.', to: paths.loans, needs: 'LoanRequestDash' },
        { icon: TrendingUp, title: 'Investment', text: 'Put your plan and pitch in front of investors.', to: paths.investments, needs: 'InvestRequestDash' },
        meetings,
        { icon: PolicyOutlined, title: 'Government schemes', text: 'Find the schemes that fit your business.', to: paths.schemePortal },
        { icon: SchoolOutlined, title: 'Courses', text: 'Video courses, each with a quiz.', to: paths.courses },
      ];
    case 'inv':
      return opportunities;
    case 'inc':
      return [{ icon: SchoolOutlined, title: 'Courses', text: 'Video courses for founders.', to: paths.courses }, ...opportunities];
    case 'cp':
      return [{ icon: StorefrontOutlined, title: 'Businesses', text: 'The businesses that you look after.', to: paths.units }, ...queues, diary];
    case 'ROOT':
      return [
        { icon: HandshakeOutlined, title: 'Channel partners', text: 'Map businesses and investors to a partner.', to: paths.partnerMapping, needs: 'MapPartner' },
        ...queues,
        { icon: DescriptionOutlined, title: 'Project reports', text: 'The project reports that businesses have made.', to: paths.reportQueue },
        diary,
        { icon: PolicyOutlined, title: 'Government schemes', text: 'Publish and edit the schemes.', to: paths.schemes },
        { icon: SchoolOutlined, title: 'Courses', text: 'Video courses and their chapters.', to: paths.courses },
        { icon: QuizOutlined, title: 'FAQs', text: 'The answers in the help centre.', to: paths.faqs },
      ];
    case 'SYSTEM':
      return [
        { icon: VerifiedUserOutlined, title: 'Authenticated users', text: 'Every account on the platform.', to: paths.authenticatedUsers, needs: 'ListUsers' },
        { icon: SettingsOutlined, title: 'Settings', text: 'Deployed and active configurations.', to: paths.configuration, needs: 'ConfigDash' },
        ...dailyWork,
        diary,
      ];
    case null:
      return [...dailyWork, { icon: GroupsOutlined, title: 'Teams', text: 'Each team and its board.', to: paths.teams }, meetings];
  }
}
