import { Button, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatPhone } from '@/domain/phone';
import { useOwnUnitName } from '@/resources/orgunit/orgUnitSlice';
import { MembershipStatus } from '@/resources/payment/MembershipStatus';
import { ReceiptFacts } from '@/resources/payment/ReceiptFacts';
import type { Profile } from '@/session/profile';
import { useOwnProfile } from '@/session/useUser';
import { paths } from '@/shared/paths/paths';
import { Fact, Facts } from '@/shared/ui/Facts';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { Page } from '@/shared/ui/Page';
import { Panel } from '@/shared/ui/Panel';
import { PersonAvatar } from '@/shared/ui/PersonAvatar';
import { Section } from '@/shared/ui/Section';

function CompanyName({ ouid }: { ouid: string }) {
  return useOwnUnitName(ouid) ?? ouid;
}

function ProfilePanels({ profile }: { profile: Profile }) {
  const { username, name, email, phone_number, defaultOrg } = profile;
  return (
    <>
      <Panel>
        <Stack direction="row" spacing={2} sx={{ mb: 3, alignItems: 'center' }}>
          <PersonAvatar name={name || username} size={48} />
          <Typography variant="h2">{name || username}</Typography>
        </Stack>
        <Facts>
          <Fact label="Name">{name}</Fact>
          <Fact label="Username">{username}</Fact>
          <Fact label="E-mail">{email}</Fact>
          <Fact label="Phone">{formatPhone(phone_number)}</Fact>
          <Fact label="Company name">{defaultOrg && <CompanyName ouid={defaultOrg} />}</Fact>
        </Facts>
      </Panel>
      <Panel>
        <Section title="Membership" level={2}>
          <Facts>
            <Fact label="Membership status">
              <MembershipStatus profile={profile} />
            </Fact>
            <ReceiptFacts profile={profile} />
          </Facts>
        </Section>
      </Panel>
    </>
  );
}

export default function MyProfilePage() {
  const changePassword = (
    <Button variant="outlined" component={Link} to={paths.changePassword}>
      Change password
    </Button>
  );
  return (
    <Page
      title="My profile"
      description="Your account and membership."
      action={changePassword}
      narrow
    >
      <LoadBoundary load={useOwnProfile()} what="your profile">
        {(profile) => <ProfilePanels profile={profile} />}
      </LoadBoundary>
    </Page>
  );
}
