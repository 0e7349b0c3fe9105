import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import { searchable, wordMatcher } from '@/domain/search';
import { teamName } from '@/resources/team/team';
import { useTeams } from '@/resources/team/teamSlice';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { deriveLoad } from '@/shared/store/load';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { CardGrid } from '@/shared/ui/layout/CardGrid';
import { Page } from '@/shared/ui/layout/Page';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { TeamCard } from './TeamCard';

export default function TeamListPage() {
  const { name, paths } = useUnit();
  const can = useCan();
  const load = useTeams();
  const [params] = useQueryParams();
  const search = params.get('q') ?? '';
  const matches = wordMatcher(search);
  const found = load.data
    ?.filter((team) => matches(searchable(teamName(team))))
    .sort((a, b) => teamName(a).localeCompare(teamName(b)));

  return (
    <Page
      title={t`Teams`}
      description={t`Each team in ${name} has its own people and work queue.`}
      action={
        can('CreateTeam') && (
          <AddButton to={paths.newTeam}>
            <Trans>Add a team</Trans>
          </AddButton>
        )
      }
    >
      <Toolbar>
        <SearchBox label={t`Search teams`} />
      </Toolbar>
      <LoadBoundary
        load={deriveLoad(load, found)}
        errorTitle={t`Could not load teams`}
        skeleton={<CardsSkeleton />}
        empty={
          <EmptyState
            icon={GroupsOutlined}
            title={t`No teams found`}
            hint={
              search ? t`Every word has to match. Try fewer words.` : t`An admin can add the first.`
            }
          />
        }
      >
        {(teams) => (
          <CardGrid role="list">
            {teams.map((team) => (
              <TeamCard key={team.identifier} team={team} />
            ))}
          </CardGrid>
        )}
      </LoadBoundary>
    </Page>
  );
}
