import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Link as TextLink, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatDate } from '@/domain/dates';
import { useAppRoles } from '@/resources/appuser/appUserSlice';
import { useOrgUser, useOrgUsers } from '@/resources/orguser/orgUserSlice';
import { nameOf } from '@/resources/orguser/person';
import { usePersonName } from '@/resources/orguser/usePersonName';
import { useUnit } from '@/session/useUnit';
import { Fact } from '@/shared/ui/display/Facts';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TextSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { PersonFacts } from '@/widgets/people/PersonFacts';
import { PersonLoader } from '../PersonLoader';
import { useRoleOptions } from '../useRoleOptions';

function AppRoles({ username }: { username: string }) {
  const { describeAppRole } = useRoleOptions();
  return (
    <LoadBoundary
      load={useAppRoles(username)}
      errorTitle={t`Could not load application roles`}
      skeleton={<TextSkeleton lines={1} />}
      empty={t`None`}
    >
      {(roles) =>
        roles.map(({ appId, role }) => <div key={appId}>{describeAppRole(appId, role)}</div>)
      }
    </LoadBoundary>
  );
}

export default function OrgUserPage() {
  const { name, paths } = useUnit();
  const { describeOrgRoles } = useRoleOptions();
  const personName = usePersonName();
  const back = { to: paths.orgUsers, label: t`Users` };
  return (
    <PersonLoader everyone={useOrgUsers()} useOne={useOrgUser} back={back}>
      {(user) => (
        <Page
          title={nameOf(user)}
          description={t`A user of ${name}.`}
          back={back}
          narrow
          action={
            <Button variant="contained" component={Link} to={paths.editOrgUser(user.username)}>
              <Trans>Edit</Trans>
            </Button>
          }
        >
          <Panel>
            <PersonFacts person={user}>
              <Fact label={t`Org role`}>{describeOrgRoles(user.roles)}</Fact>
              <Fact label={t`Added by`}>{personName(user.createdBy)}</Fact>
              <Fact label={t`Added on`}>{formatDate(user.createdDate)}</Fact>
            </PersonFacts>
          </Panel>
          <Panel>
            <Section title={t`Application roles`} level={2}>
              <AppRoles username={user.username} />
            </Section>
          </Panel>
          <Typography color="textSecondary">
            <Trans>
              Only the platform’s system admin can remove a person from a unit. Ask through{' '}
              <TextLink component={Link} to={paths.support} underline="always">
                Support
              </TextLink>
              . Until then, you can take away their admin and application roles.
            </Trans>
          </Typography>
        </Page>
      )}
    </PersonLoader>
  );
}
