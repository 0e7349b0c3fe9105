import { msg } from '@lingui/core/macro';
import { parseUnitGrants } from '@/domain/policies';
import { unitName } from '@/resources/orgunit/orgUnit';
import { useOrgUnits } from '@/resources/orgunit/orgUnitSlice';
import type { Profile } from '@/session/profile';
import { labelOf, type Option } from '@/shared/ui/pickers/option';
import { BASIC_ROLES } from '../useRoleOptions';

const STATUSES: Option[] = [
  { value: 'CONFIRMED', label: msg`Confirmed` },
  { value: 'UNCONFIRMED', label: msg`Not verified` },
  { value: 'RESET_REQUIRED', label: msg`Must reset` },
  { value: 'FORCE_CHANGE_PASSWORD', label: msg`Must reset` },
];

export const statusOf = ({ cognitoStatus }: Profile): string => labelOf(STATUSES, cognitoStatus);

/** All units, with label lookups for policies and unit ids. Ids are shown until names load. */
export function useUnitNames() {
  const units = useOrgUnits({});
  const options = (units.data ?? []).map((unit) => ({
    value: unit.identifier,
    label: unitName(unit),
  }));
  return {
    units,
    options: options.sort((a, b) => a.label.localeCompare(b.label)),
    describePolicy(policy: string) {
      const [grant] = parseUnitGrants(policy);
      return grant
        ? `${labelOf(options, grant.subject)}: ${labelOf(BASIC_ROLES, grant.role)}`
        : policy;
    },
  };
}
