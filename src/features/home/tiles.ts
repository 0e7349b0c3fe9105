import { t } from '@lingui/core/macro';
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
  const meetings = { icon: EventOutlined, title: t`Meetings`, text: t`Book time with your channel partner.`, to: paths.appointments };
  const diary = { ...meetings, text: t`See who has booked time with you.`, to: paths.bookings };
  const queues = [
    { icon: TrendingUp, title: t`Investment requests`, text: t`Review and decide what businesses ask of investors.`, to: paths.investmentQueue },
    { icon: AccountBalanceOutlined, title: t`Loan requests`, text: t`Assign, discuss and decide loan requests.`, to: paths.loanQueue },
  ];
  const opportunities = [
    { icon: TrendingUp, title: t`Investment requests`, text: t`Read the plans of businesses that seek investment.`, to: paths.investorDashboard },
    meetings,
  ];
  const dailyWork: HomeTile[] = [
    { icon: AssignmentOutlined, title: t`Tasks`, text: t`What is open, and who has it.`, to: paths.workQueue },
    { icon: FolderOutlined, title: t`Documents`, text: t`The files that your unit keeps.`, to: paths.documents },
    { icon: AccountTreeOutlined, title: t`Branches`, text: t`The units below this one.`, to: paths.units, needs: 'ListOrgunit' },
    { icon: PeopleOutlined, title: t`Users`, text: t`Who works here, and in what role.`, to: paths.orgUsers, needs: 'ListOrgUsers' },
  ];

  switch (type) {
    case 'biz':
      return [
        { icon: DescriptionOutlined, title: t`Project report`, text: t`Build the project report that a bank asks for.`, to: paths.projectReport, needs: 'DprRequestDash' },
        { icon: AccountBalanceOutlined, title: t`Loan`, text: t`Ask for a Mudra, PMEGP or start-up loan.`, to: paths.loans, needs: 'LoanRequestDash' },
        { icon: TrendingUp, title: t`Investment`, text: t`Put your plan and pitch in front of investors.`, to: paths.investments, needs: 'InvestRequestDash' },
        meetings,
        { icon: PolicyOutlined, title: t`Government schemes`, text: t`Find the schemes that fit your business.`, to: paths.schemePortal },
        { icon: SchoolOutlined, title: t`Courses`, text: t`Video courses, each with a quiz.`, to: paths.courses },
      ];
    case 'inv':
      return opportunities;
    case 'inc':
      return [{ icon: SchoolOutlined, title: t`Courses`, text: t`Video courses for founders.`, to: paths.courses }, ...opportunities];
    case 'cp':
      return [{ icon: StorefrontOutlined, title: t`Businesses`, text: t`The businesses that you look after.`, to: paths.units }, ...queues, diary];
    case 'ROOT':
      return [
        { icon: HandshakeOutlined, title: t`Channel partners`, text: t`Map businesses and investors to a partner.`, to: paths.partnerMapping, needs: 'MapPartner' },
        ...queues,
        { icon: DescriptionOutlined, title: t`Project reports`, text: t`The project reports that businesses have made.`, to: paths.reportQueue },
        diary,
        { icon: PolicyOutlined, title: t`Government schemes`, text: t`Publish and edit the schemes.`, to: paths.schemes },
        { icon: SchoolOutlined, title: t`Courses`, text: t`Video courses and their chapters.`, to: paths.courses },
        { icon: QuizOutlined, title: t`FAQs`, text: t`The answers in the help centre.`, to: paths.faqs },
      ];
    case 'SYSTEM':
      return [
        { icon: VerifiedUserOutlined, title: t`Authenticated users`, text: t`Every account on the platform.`, to: paths.authenticatedUsers, needs: 'ListUsers' },
        { icon: SettingsOutlined, title: t`Settings`, text: t`Deployed and active configurations.`, to: paths.configuration, needs: 'ConfigDash' },
        ...dailyWork,
        diary,
      ];
    case null:
      return [...dailyWork, { icon: GroupsOutlined, title: t`Teams`, text: t`Each team and its board.`, to: paths.teams }, meetings];
  }
}
