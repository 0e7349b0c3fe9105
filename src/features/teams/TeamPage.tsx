import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button, Divider, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatPhone } from '@/domain/phone';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { Panel } from '@/shared/ui/layout/Panel';
import { TeamLayout } from '@/widgets/teams/TeamLayout';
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
    <TeamLayout action={actions} narrow>
      {(team) => (
        <>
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
        </>
      )}
    </TeamLayout>
  );
}
