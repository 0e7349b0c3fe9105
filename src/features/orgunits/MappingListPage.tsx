import { Button, Checkbox, Chip, FormControlLabel, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { unitName } from '@/resources/orgunit/orgUnit';
import { useOrgUnits } from '@/resources/orgunit/orgUnitSlice';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { Page } from '@/shared/ui/layout/Page';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { UnitCards } from './UnitCards';
import { BUSINESSES, INVESTORS, isListedUnder, useUnitKind } from './unitKinds';
import { UnitKindTabs } from './UnitKindTabs';
import { usePartners } from './usePartners';

const KINDS = [BUSINESSES, INVESTORS];

export default function MappingListPage() {
  const { ouid, paths } = useUnit();
  const [params, changeParams] = useQueryParams();
  const kind = useUnitKind(KINDS);
  const load = useOrgUnits({ parentOuId: ouid, orgType: kind.orgType });
  const { partnerNameOf } = usePartners();
  const onlyUnmapped = params.get('unmapped') === 'true';
  const what = kind.label.toLowerCase();

  return (
    <Page
      title="Partner mapping"
      description="A business’s requests go to its channel partner, and to that partner’s investors."
    >
      <UnitKindTabs kinds={KINDS} current={kind}>
        <Toolbar>
          <SearchBox label={`Search ${what}`} />
          <FormControlLabel
            label="Only those with no partner yet"
            control={<Checkbox checked={onlyUnmapped} />}
            onChange={(_, checked) =>
              changeParams({ unmapped: checked ? 'true' : null, page: null })
            }
            sx={{ m: 0 }}
          />
        </Toolbar>
        <UnitCards
          load={load}
          what={what}
          emptyHint={onlyUnmapped ? 'None is waiting for a partner.' : kind.emptyHint}
          keep={(unit) =>
            isListedUnder(unit, kind, KINDS) && !(onlyUnmapped && partnerNameOf(unit))
          }
        >
          {(unit) => (
            <>
              <Typography component="div" variant="body2" color="textSecondary">
                Partner:{' '}
                <Chip
                  label={partnerNameOf(unit) ?? 'None yet'}
                  color={partnerNameOf(unit) ? 'default' : 'warning'}
                />
              </Typography>
              <Button
                variant="outlined"
                size="small"
                component={Link}
                to={paths.mapPartner(unit.identifier)}
                aria-label={`Assign channel partner to ${unitName(unit)}`}
              >
                Assign channel partner
              </Button>
            </>
          )}
        </UnitCards>
      </UnitKindTabs>
    </Page>
  );
}
