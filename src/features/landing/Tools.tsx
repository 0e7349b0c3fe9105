import BadgeOutlined from '@mui/icons-material/BadgeOutlined';
import BarChartOutlined from '@mui/icons-material/BarChartOutlined';
import ContactsOutlined from '@mui/icons-material/ContactsOutlined';
import QrCode2Outlined from '@mui/icons-material/QrCode2Outlined';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import { Box, Stack } from '@mui/material';
import { IconBadge } from '@/shared/ui/display/IconBadge';
import { LandingSection } from './LandingSection';
import { Point } from './Point';

const TOOLS = [
  { icon: ReceiptLongOutlined, title: 'Accounting software', text: 'Invoices and books.' },
  { icon: BadgeOutlined, title: 'HR software', text: 'Staff, leave and pay.' },
  { icon: QrCode2Outlined, title: 'UPI integration', text: 'Payments from customers.' },
  { icon: ContactsOutlined, title: 'CRM', text: 'Leads and follow-ups.' },
  { icon: BarChartOutlined, title: 'Analytics', text: 'Your figures at a glance.' },
];

export function Tools() {
  return (
    <LandingSection
      title="And the tools to run it"
      lead="Open them from your workspace, with the same login."
      raised
    >
      <Box
        sx={{
          display: 'grid',
          gap: 3,
          gridTemplateColumns: 'repeat(auto-fit, minmax(190px, 1fr))',
        }}
      >
        {TOOLS.map(({ icon, ...point }) => (
          <Stack key={point.title} direction={{ xs: 'row', sm: 'column' }} spacing={2}>
            <IconBadge icon={icon} color="warning" />
            <Point {...point} />
          </Stack>
        ))}
      </Box>
    </LandingSection>
  );
}
