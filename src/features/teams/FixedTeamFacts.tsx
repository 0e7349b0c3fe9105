import { t } from '@lingui/core/macro';
import { formatDateTime } from '@/domain/dates';
import { usePersonName } from '@/resources/orguser/usePersonName';
import type { Team } from '@/resources/team/team';
import { Fact, Facts } from '@/shared/ui/display/Facts';

/** The facts about a team that nobody can edit. */
export function FixedTeamFacts({ team }: { team: Team }) {
  const nameOf = usePersonName();
  return (
    <Facts>
      <Fact label={t`Name`}>{team.name}</Fact>
      <Fact label={t`Identifier`}>{team.identifier}</Fact>

      <Fact label={t`Created by`}>{nameOf(team.createdBy)}</Fact>
      <Fact label={t`Created`}>{formatDateTime(team.createdDate)}</Fact>
      <Fact label={t`Last modified`}>{formatDateTime(team.lastModifiedDate)}</Fact>
    </Facts>
  );
}
