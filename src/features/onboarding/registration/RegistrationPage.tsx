import { msg, t } from '@lingui/core/macro';
import { Box } from '@mui/material';
import { useState } from 'react';
import { matchPath, Navigate, useLocation } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { isMember } from '@/domain/membership';
import { awaitedUnit } from '@/resources/workorder/registration';
import { registrationPath } from '@/session/homePaths';
import { useDefaultUnit } from '@/session/useDefaultUnit';
import { useUser } from '@/session/useUser';
import { paths } from '@/shared/paths/paths';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { LoadFailedPage } from '@/shared/ui/feedback/LoadFailedPage';
import { Page } from '@/shared/ui/layout/Page';
import { JoiningSteps } from '../JoiningSteps';
import { MembersOnly } from '../membership/MembersOnly';
import { BusinessForm } from './BusinessForm';
import { IncubatorForm } from './IncubatorForm';
import { InvestorForm } from './InvestorForm';
import { PartnerForm } from './PartnerForm';

const BUSINESS = { title: msg`Register your company`, Form: BusinessForm };

const OTHER_KINDS = [
  { path: paths.registerInvestorUnit, title: msg`Register as an investor`, Form: InvestorForm },
  { path: paths.registerPartnerUnit, title: msg`Register as a channel partner`, Form: PartnerForm },
  { path: paths.registerIncubatorUnit, title: msg`Register your incubator`, Form: IncubatorForm },
];

/** For a user with no unit yet: payment if it is due, then the form for their kind of account. */
export default function RegistrationPage() {
  const { pathname } = useLocation();
  const { username } = useUser();
  const { profile, ouid } = useDefaultUnit();
  const [isWaiting] = useState(() => awaitedUnit.read({ username }) !== undefined);
  const ownPath = registrationPath(profile.data);
  const { title, Form } = OTHER_KINDS.find(({ path }) => path === ownPath) ?? BUSINESS;
  const isFree = Form === IncubatorForm;

  if (ouid) return <Navigate to={paths.home} replace />;
  if (isWaiting) return <Navigate to={paths.registrationCompleted} replace />;
  if (profile.data && !matchPath(ownPath, pathname)) return <Navigate to={ownPath} replace />;
  if (!profile.data && profile.error) {
    return (
      <LoadFailedPage
        title={t`Could not load your profile`}
        failure={profile.error}
        onRetry={profile.reload}
      />
    );
  }

  return (
    <LoadBoundary load={profile} errorTitle={t`Could not load your profile`}>
      {(data) => {
        const form = (
          <Box sx={{ maxWidth: Form === BusinessForm ? 560 : undefined, mx: 'auto' }}>
            <Page
              title={translate(title)}
              description={t`Fill this in, and your workspace is ready in seconds.`}
              narrow
            >
              <Form profile={data} />
            </Page>
          </Box>
        );
        const current = isFree || isMember(data) ? 'registration' : 'membership';
        const hasOwnSteps = Form === PartnerForm && current === 'registration';
        return (
          <div>
            {!hasOwnSteps && <JoiningSteps current={current} isFree={isFree} />}
            {isFree ? form : <MembersOnly>{form}</MembersOnly>}
          </div>
        );
      }}
    </LoadBoundary>
  );
}
