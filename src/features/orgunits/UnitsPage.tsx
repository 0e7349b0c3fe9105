import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { translate } from '@/domain/i18n';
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

  return (
    <Page
      title={translate(kind.label)}
      description={
        isAdmin
          ? t`These are under ${name}. Choose a name to work in that unit.`
          : t`These are under ${name}.`
      }
      action={
        kind === BRANCHES && (
          <AddButton to={paths.newUnit}>
            <Trans>Add a branch</Trans>
          </AddButton>
        )
      }
    >
      <UnitKindTabs kinds={kinds} current={kind}>
        <Toolbar>
          <SearchBox label={translate(kind.searchLabel)} />
        </Toolbar>
        <UnitCards
          load={load}
          kind={kind}
          emptyHint={kind.emptyHint}
          keep={(unit) => isListedUnder(unit, kind, kinds)}
        >
          {(unit) =>
            (isAdmin || kind === BUSINESSES) && (
              <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
                {kind === BUSINESSES && (
                  <Button
                    size="small"
                    variant="outlined"
                    component={Link}
                    to={paths.client(unit.identifier)}
                    aria-label={t`Client’s page: ${{ name: unitName(unit) }}`}
                  >
                    <Trans>Client’s page</Trans>
                  </Button>
                )}
                {isAdmin && (
                  <>
                    <Button
                      size="small"
                      variant="outlined"
                      component={Link}
                      to={paths.unit(unit.identifier)}
                      aria-label={t`Details of ${{ name: unitName(unit) }}`}
                    >
                      <Trans>Details</Trans>
                    </Button>
                    <Button
                      size="small"
                      variant="outlined"
                      component={Link}
                      to={paths.editUnit(unit.identifier)}
                      aria-label={t`Edit ${{ name: unitName(unit) }}`}
                    >
                      <Trans>Edit</Trans>
                    </Button>
                  </>
                )}
              </Stack>
            )
          }
        </UnitCards>
      </UnitKindTabs>
    </Page>
  );
}
