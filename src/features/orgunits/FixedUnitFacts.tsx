import { t } from '@lingui/core/macro';
import { formatDateTime } from '@/domain/dates';
import { unitTypeOf } from '@/domain/policies';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import { unitTypeLabel } from '@/resources/orgunit/unitTypeLabel';
import { usePersonName } from '@/resources/orguser/usePersonName';
import type { OrgUnit } from '@/session/unitRecords';
import { parentIdOf } from '@/session/unitSlice';
import { Fact, Facts } from '@/shared/ui/display/Facts';

/** What cannot be edited about a unit. */
export function FixedUnitFacts({ unit }: { unit: OrgUnit }) {
  const nameOf = usePersonName();
  return (
    <Facts>
      <Fact label={t`Name`}>{unit.name}</Fact>
      <Fact label={t`Identifier`}>{unit.identifier}</Fact>
      <Fact label={t`Type`}>{unitTypeLabel(unitTypeOf(unit.type))}</Fact>
      <Fact label={t`Created by`}>{nameOf(unit.createdBy)}</Fact>
      <Fact label={t`Created`}>{formatDateTime(unit.createdDate)}</Fact>
      <Fact label={t`Last modified`}>{formatDateTime(unit.lastModifiedDate)}</Fact>
      <Fact label={t`Belongs to`}>{nameFromUnitId(parentIdOf(unit))}</Fact>
    </Facts>
  );
}
