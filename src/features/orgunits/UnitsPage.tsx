import { Button, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { unitName } from '@/resources/orgunit/orgUnit';
import { useOrgUnits } from '@/resources/orgunit/orgUnitSlice';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { Page } from '@/shared/ui/layout/Page';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { UnitCards } from './UnitCards';
import {
  BRANCHES,
  BUSINESSES,
  INCUBATORS,
  INVESTORS,
  isListedUnder,
  PARTNERS,
  useUnitKind,
} from './unitKinds';
import { UnitKindTabs } from './UnitKindTabs';

export default function UnitsPage() {
  const { ouid, name, type, paths } = useUnit();
  const can = useCan();
  const isAdmin = can('ListOrgunit');
  const kinds = [
    ...(can('ListBusinesses') ? [BUSINESSES, INVESTORS] : []),
    ...(type === 'ROOT' ? [PARTNERS, INCUBATORS] : []),
    ...(isAdmin ? [BRANCHES] : []),
  ];
  const kind = useUnitKind(kinds);
  const load = useOrgUnits({ parentOuId: ouid, orgType: kind.orgType });
  const what = kind.label.toLowerCase();

  return (
    <Page
      title={kind.label}
      description={`The ${what} under ${name}.${isAdmin ? ' Choose a name to work in that unit.' : ''}`}
      action={kind === BRANCHES && <AddButton to={paths.newUnit}>Add a branch</AddButton>}
    >
      <UnitKindTabs kinds={kinds} current={kind}>
        <Toolbar>
          <SearchBox label={`Search ${what}`} />
        </Toolbar>
        <UnitCards
          load={load}
          what={what}
          emptyHint={kind.emptyHint}
          keep={(unit) => isListedUnder(unit, kind, kinds)}
        >
          {(unit) =>
            isAdmin && (
              <Stack direction="row" spacing={1}>
                <Button
                  size="small"
                  variant="outlined"
                  component={Link}
                  to={paths.unit(unit.identifier)}
                  aria-label={`Details of ${unitName(unit)}`}
                >
                  Details
                </Button>
                <Button
                  size="small"
                  variant="outlined"
                  component={Link}
                  to={paths.editUnit(unit.identifier)}
                  aria-label={`Edit ${unitName(unit)}`}
                >
                  Edit
                </Button>
              </Stack>
            )
          }
        </UnitCards>
      </UnitKindTabs>
    </Page>
  );
}
