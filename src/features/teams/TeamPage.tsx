import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button, Divider, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatPhone } from '@/domain/phone';
import { teamName } from '@/resources/team/team';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { TeamLoader } from '@/widgets/teams/TeamLoader';
import { useTeamId } from '@/widgets/teams/useTeamId';
import { FixedTeamFacts } from './FixedTeamFacts';

export default function TeamPage() {
  const teamId = useTeamId();
  const { paths } = useUnit();
  const can = useCan();

  const actions = (
    <>
      {can('EditTeam') && (
        <Button variant="outlined" component={Link} to={paths.editTeam(teamId)}>
          <Trans>Edit</Trans>
        </Button>
      )}
      <Button variant="contained" component={Link} to={paths.teamBoard(teamId)}>
        <Trans>Open board</Trans>
      </Button>
    </>
  );

  return (
    <TeamLoader>
      {(team) => (
        <Page
          title={teamName(team)}
          description={team.description}
          back={{ to: paths.teams, label: t`Teams` }}
          action={actions}
          narrow
        >
          {team.markedForDeletion && (
            <Alert severity="warning">
              <Trans>Team already requested for deletion</Trans>
            </Alert>
          )}
          <Panel>
            <Stack spacing={3} divider={<Divider />}>
              <Facts>
                <Fact label={t`E-mail`}>{team.emailId}</Fact>
                <Fact label={t`Mobile`}>{formatPhone(team.mobile)}</Fact>
              </Facts>
              <FixedTeamFacts team={team} />
            </Stack>
          </Panel>
        </Page>
      )}
    </TeamLoader>
  );
}
