import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import Check from '@mui/icons-material/Check';
import TrendingUp from '@mui/icons-material/TrendingUp';
import WavingHandOutlined from '@mui/icons-material/WavingHandOutlined';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { MEMBERSHIP } from '@/domain/membership';
import { formatRupees } from '@/domain/money';
import { IconBadge, type Icon } from '@/shared/ui/display/IconBadge';
import { Panel } from '@/shared/ui/layout/Panel';

interface CardProps {
  icon: Icon;
  title: string;
  points: string[];
  children?: ReactNode;
}

function Card({ icon, title, points, children }: CardProps) {
  return (
    <Panel sx={{ borderColor: children ? 'primary.main' : undefined }}>
      <Stack spacing={2}>
        <IconBadge icon={icon} />
        <Typography variant="h2">{title}</Typography>
        <Stack component="ul" spacing={1.25} sx={{ m: 0, p: 0 }}>
          {points.map((point) => (
            <Typography key={point} component="li" sx={{ display: 'flex', gap: 1 }}>
              <Check fontSize="small" color="success" />
              {point}
            </Typography>
          ))}
        </Stack>
        {children}
      </Stack>
    </Panel>
  );
}

/** What membership brings. `children` is the way to pay, on the last card. */
export function OfferCards({ children }: { children: ReactNode }) {
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { lg: 'repeat(3, 1fr)' } }}>
      <Card
        icon={WavingHandOutlined}
        title="Welcome"
        points={[
          'A workspace of your own, for life',
          'Add your staff at no extra cost',
          'Tasks, teams and documents in one place',
          'Help by phone and e-mail',
        ]}
      />
      <Card
        icon={TrendingUp}
        title="Grow your business"
        points={[
          'Government schemes, sorted by state and trade',
          'Video courses on running a business',
          'Meetings between businesses, partners and investors',
        ]}
      />
      <Card
        icon={AccountBalanceOutlined}
        title="Get funding"
        points={[
          'Detailed project reports for the bank',
          'Loan and investment requests, followed to a decision',
        ]}
      >
        <Typography color="textSecondary" sx={{ pt: 2, borderTop: 1, borderColor: 'divider' }}>
          <Typography component="span" variant="h1" color="textPrimary">
            {formatRupees(MEMBERSHIP.amount)}
          </Typography>{' '}
          once, including tax
        </Typography>
        {children}
      </Card>
    </Box>
  );
}
