import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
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
          {points.map((point, index) => (
            <Typography key={index} component="li" sx={{ display: 'flex', gap: 1 }}>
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
        title={t`Welcome`}
        points={[
          t`A workspace of your own, for life`,
          t`Add your staff at no extra cost`,
          t`Tasks, teams and documents in one place`,
          t`Help by phone and e-mail`,
        ]}
      />
      <Card
        icon={TrendingUp}
        title={t`Grow your business`}
        points={[
          t`Government schemes, sorted by state and trade`,
          t`Video courses on running a business`,
          t`Meetings between businesses, partners and investors`,
        ]}
      />
      <Card
        icon={AccountBalanceOutlined}
        title={t`Get funding`}
        points={[
          t`Detailed project reports for the bank`,
          t`Loan and investment requests, followed to a decision`,
        ]}
      >
        <Typography color="textSecondary" sx={{ pt: 2, borderTop: 1, borderColor: 'divider' }}>
          <Trans>
            <Typography component="span" variant="h1" color="textPrimary">
              {ph({ amount: formatRupees(MEMBERSHIP.amount) })}
            </Typography>{' '}
            once, including tax
          </Trans>
        </Typography>
        {children}
      </Card>
    </Box>
  );
}
