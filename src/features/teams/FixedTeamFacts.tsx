import { formatDateTime } from '@/domain/dates';
import { usePersonName } from '@/resources/orguser/usePersonName';
import type { Team } from '@/resources/team/team';
import { Fact, Facts } from '@/shared/ui/display/Facts';

/** The facts about a team that nobody can edit. */
export function FixedTeamFacts({ team }: { team: Team }) {
  const nameOf = usePersonName();
  return (
    <Facts>
      <Fact label="Name">{team.name}</Fact>
      <Fact label="Identifier">{team.identifier}</Fact>

      <Fact label="Created by">{nameOf(team.createdBy)}</Fact>
      <Fact label="Created">{formatDateTime(team.createdDate)}</Fact>
      <Fact label="Last modified">{formatDateTime(team.lastModifiedDate)}</Fact>
    </Facts>
  );
}
