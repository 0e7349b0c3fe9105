import { msg, t } from '@lingui/core/macro';
import { Box, Link as TextLink, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { translate, type Translatable } from '@/domain/i18n';
import { paths } from '@/shared/paths/paths';
import { supportLinks, usefulLinks } from '@/shared/settings/contacts';
import { settings } from '@/shared/settings/settings';
import { BrandMark } from '@/shared/ui/brand/BrandMark';
import { SiteContainer } from '@/shared/ui/layout/SiteContainer';

const JOIN_LINKS = [
  { label: msg`Register as an investor`, to: paths.registerInvestor },
  { label: msg`Register as a channel partner`, to: paths.registerPartner },
  { label: msg`Register as an incubator`, to: paths.registerIncubator },
];

const QUICK_LINKS = [
  { label: msg`Help centre`, to: paths.help },
  { label: msg`Energy products`, to: paths.products },
  { label: msg`Terms and conditions`, to: paths.terms },
  { label: msg`Refund policy`, to: paths.refunds },
  { label: msg`Privacy policy`, to: paths.privacy },
];

function Column({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Stack spacing={1.25} sx={{ alignItems: 'flex-start', color: 'text.secondary' }}>
      <Typography variant="h3" component="h2" color="textPrimary">
        {title}
      </Typography>
      {children}
    </Stack>
  );
}

const toLink = ({ label, to }: { label: Translatable; to: string }) => (
  <TextLink key={to} component={Link} to={to} color="inherit" underline="hover">
    {translate(label)}
  </TextLink>
);

export function SiteFooter() {
  const { BIZSETU_HEAD_OFFICE, BIZSETU_BRANCH_OFFICE, BIZSETU_BRAND_NAME } = settings();
  const { phone, email } = supportLinks();
  return (
    <Box
      component="footer"
      sx={{ bgcolor: 'background.paper', borderTop: 1, borderColor: 'divider' }}
    >
      <SiteContainer
        sx={{
          py: 7,
          display: 'grid',
          gap: 4,
          gridTemplateColumns: { sm: 'repeat(3, 1fr)', lg: '1.2fr 1.3fr 1fr 1fr 1.5fr' },
        }}
      >
        <Stack spacing={1.25} sx={{ alignItems: 'flex-start', color: 'text.secondary' }}>
          <BrandMark />
          {[phone, email].map(toLink)}
          <Typography variant="body2">
            © {new Date().getFullYear()} {BIZSETU_BRAND_NAME}
          </Typography>
        </Stack>
        <Column title={t`Work with us`}>{JOIN_LINKS.map(toLink)}</Column>
        <Column title={t`Quick links`}>{QUICK_LINKS.map(toLink)}</Column>
        <Column title={t`Useful links`}>{usefulLinks().map(toLink)}</Column>
        <Column title={t`Our offices`}>
          {[BIZSETU_HEAD_OFFICE, BIZSETU_BRANCH_OFFICE].map((office, index) => (
            <Box key={index} component="address" sx={{ font: 'inherit', whiteSpace: 'pre-line' }}>
              {office}
            </Box>
          ))}
        </Column>
      </SiteContainer>
    </Box>
  );
}
