import { msg, t } from '@lingui/core/macro';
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
  { icon: ReceiptLongOutlined, title: msg`Accounting software`, text: msg`Invoices and books.` },
  { icon: BadgeOutlined, title: msg`HR software`, text: msg`Staff, leave and pay.` },
  { icon: QrCode2Outlined, title: msg`UPI integration`, text: msg`Payments from customers.` },
  { icon: ContactsOutlined, title: msg`CRM`, text: msg`Leads and follow-ups.` },
  { icon: BarChartOutlined, title: msg`Analytics`, text: msg`Your figures at a glance.` },
];

export function Tools() {
  return (
    <LandingSection
      title={t`And the tools to run it`}
      lead={t`Open them from your workspace, with the same login.`}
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
          <Stack key={point.title.id} direction={{ xs: 'row', sm: 'column' }} spacing={2}>
            <IconBadge icon={icon} color="warning" />
            <Point {...point} />
          </Stack>
        ))}
      </Box>
    </LandingSection>
  );
}
