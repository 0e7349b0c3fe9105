import { msg, t } from '@lingui/core/macro';
import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import HandshakeOutlined from '@mui/icons-material/HandshakeOutlined';
import HubOutlined from '@mui/icons-material/HubOutlined';
import InsightsOutlined from '@mui/icons-material/InsightsOutlined';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import { Box, Paper } from '@mui/material';
import { IconBadge } from '@/shared/ui/display/IconBadge';
import { LandingSection } from './LandingSection';
import { Point } from './Point';

// prettier-ignore
const OFFERINGS = [
  { icon: HandshakeOutlined, title: msg`Investor support`, text: msg`Put your business in front of investors who are looking for one like it.` },
  { icon: AccountBalanceOutlined, title: msg`Financial support`, text: msg`Guided loan requests, and government schemes by state and trade.` },
  { icon: SchoolOutlined, title: msg`Mentor and monitoring`, text: msg`Meet an adviser, and learn from short video courses.` },
  { icon: StorefrontOutlined, title: msg`Market study`, text: msg`Talk through your customers and competitors before you borrow.` },
  { icon: HubOutlined, title: msg`ERP solution`, text: msg`Branches, teams, tasks and documents, all in one workspace.` },
  { icon: DescriptionOutlined, title: msg`Project reports`, text: msg`The detailed project report (DPR) that a lender asks to see.` },
  { icon: InsightsOutlined, title: msg`Analytical tools`, text: msg`See your profit, break-even point and repayments before the bank does.` },
  { icon: GroupsOutlined, title: msg`Virtual community`, text: msg`Owners, partners, incubators and investors on one platform.` },
];

export function Offerings() {
  return (
    <LandingSection
      title={t`Everything a growing business asks for`}
      lead={t`Funding is where it starts. One membership covers the help that you need before and after.`}
    >
      <Box
        sx={{
          display: 'grid',
          gap: { xs: 1.5, md: 2 },
          gridTemplateColumns: { sm: 'repeat(2, 1fr)', lg: 'repeat(4, 1fr)' },
        }}
      >
        {OFFERINGS.map(({ icon, ...point }) => (
          <Paper
            key={point.title.id}
            sx={{ p: { xs: 2, md: 3 }, display: 'flex', gap: 2, flexDirection: { lg: 'column' } }}
          >
            <IconBadge icon={icon} />
            <Point {...point} />
          </Paper>
        ))}
      </Box>
    </LandingSection>
  );
}
