import { msg, ph } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Link, Typography } from '@mui/material';
import { matchPath, useLocation } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { paths } from '@/shared/paths/paths';
import { supportLinks } from '@/shared/settings/contacts';
import { settings } from '@/shared/settings/settings';
import { Page } from '@/shared/ui/layout/Page';
import { SiteContainer } from '@/shared/ui/layout/SiteContainer';
import { samplePrivacy, sampleRefunds, sampleTerms } from './samples';

// prettier-ignore
const DOCUMENTS = [
  { path: paths.terms, title: msg`Terms and conditions`, setting: 'BIZSETU_TERMS_TEXT', sample: sampleTerms },
  { path: paths.refunds, title: msg`Refund policy`, setting: 'BIZSETU_REFUNDS_TEXT', sample: sampleRefunds },
  { path: paths.privacy, title: msg`Privacy policy`, setting: 'BIZSETU_PRIVACY_TEXT', sample: samplePrivacy },
] as const;

/** Each line is a paragraph, or a heading if it ends in a colon. */
function toBlock(line: string, index: number) {
  return line.endsWith(':') ? (
    <Typography key={index} variant="h2" sx={{ mt: 3 }}>
      {line.slice(0, -1)}
    </Typography>
  ) : (
    <Typography key={index} sx={{ mt: 1, fontSize: '1rem' }}>
      {line}
    </Typography>
  );
}

export default function LegalPage() {
  const { pathname } = useLocation();
  const { title, setting, sample } =
    DOCUMENTS.find(({ path }) => matchPath(path, pathname)) ?? DOCUMENTS[0];
  const supplied = settings()[setting];
  const lines = (supplied || sample()).split('\n').flatMap((line) => line.trim() || []);
  const { email } = supportLinks();

  return (
    <SiteContainer sx={{ py: { xs: 4, md: 7 }, maxWidth: 760 }}>
      <Page title={translate(title)}>
        {!supplied && (
          <Alert severity="warning" role="note">
            <Trans>
              This is sample text. The operator of this site has not supplied their own yet.
            </Trans>
          </Alert>
        )}
        <div>{lines.map(toBlock)}</div>
        <Typography color="textSecondary">
          <Trans>
            Questions? Write to <Link href={email.to}>{ph({ label: email.label })}</Link>.
          </Trans>
        </Typography>
      </Page>
    </SiteContainer>
  );
}
