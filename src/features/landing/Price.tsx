import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Check from '@mui/icons-material/Check';
import { Link as TextLink, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { MEMBERSHIP } from '@/domain/membership';
import { formatRupees } from '@/domain/money';
import { paths } from '@/shared/paths/paths';
import { BrandSurface } from './BrandSurface';
import { GetStarted } from './GetStarted';
import { LandingSection } from './LandingSection';

const INCLUDED = [
  msg`Project reports, as many as you need`,
  msg`Loan and investment requests`,
  msg`Government schemes and video courses`,
  msg`Meetings with your adviser`,
  msg`Logins for all your staff`,
];

export function Price() {
  return (
    <LandingSection
      title={t`One price, paid once`}
      lead={t`No monthly fee, and no plans to compare.`}
    >
      <BrandSurface
        sx={{
          display: 'grid',
          gridTemplateColumns: { md: 'repeat(2, 1fr)' },
          alignItems: 'center',
          gap: 4,
          p: { xs: 3, md: 7 },
          borderRadius: 2.5,
        }}
      >
        <div>
          <Typography variant="h3" sx={{ fontSize: '1.0625rem', color: 'secondary.main' }}>
            {translate(MEMBERSHIP.name)}
          </Typography>
          <Typography
            sx={{
              fontSize: 'clamp(3rem, 6vw, 4.5rem)',
              fontWeight: 700,
              lineHeight: 1.2,
              letterSpacing: '-0.04em',
            }}
          >
            {formatRupees(MEMBERSHIP.amount)}
          </Typography>
          <Typography sx={{ mb: 3.5, fontSize: '1rem', color: 'brand.light' }}>
            {translate(MEMBERSHIP.details)}
          </Typography>
          <GetStarted />
        </div>
        <Stack component="ul" spacing={2} sx={{ m: 0, p: 0 }}>
          {INCLUDED.map((item) => (
            <Typography
              key={item.id}
              component="li"
              sx={{ display: 'flex', gap: 1.5, fontSize: '1.0625rem' }}
            >
              <Check color="secondary" />
              {translate(item)}
            </Typography>
          ))}
        </Stack>
      </BrandSurface>
      <Typography color="textSecondary" sx={{ mt: 2 }}>
        <Trans>
          Lenders and investors make their own decisions, so membership cannot promise funding. Read
          the{' '}
          <TextLink component={Link} to={paths.terms}>
            terms
          </TextLink>{' '}
          and the{' '}
          <TextLink component={Link} to={paths.refunds}>
            refund policy
          </TextLink>
          .
        </Trans>
      </Typography>
    </LandingSection>
  );
}
