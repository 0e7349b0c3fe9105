import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Checkbox, Chip, FormControlLabel, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { translate } from '@/domain/i18n';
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

  return (
    <Page
      title={t`Partner mapping`}
      description={t`A business’s requests go to its channel partner, and to that partner’s investors.`}
    >
      <UnitKindTabs kinds={KINDS} current={kind}>
        <Toolbar>
          <SearchBox label={translate(kind.searchLabel)} />
          <FormControlLabel
            label={t`Only those with no partner yet`}
            control={<Checkbox checked={onlyUnmapped} />}
            onChange={(_, checked) =>
              changeParams({ unmapped: checked ? 'true' : null, page: null })
            }
            sx={{ m: 0 }}
          />
        </Toolbar>
        <UnitCards
          load={load}
          kind={kind}
          emptyHint={onlyUnmapped ? t`None is waiting for a partner.` : kind.emptyHint}
          keep={(unit) =>
            isListedUnder(unit, kind, KINDS) && !(onlyUnmapped && partnerNameOf(unit))
          }
        >
          {(unit) => (
            <>
              <Typography component="div" variant="body2" color="textSecondary">
                <Trans>Partner:</Trans>{' '}
                <Chip
                  label={partnerNameOf(unit) ?? t`None yet`}
                  color={partnerNameOf(unit) ? 'default' : 'warning'}
                />
              </Typography>
              <Button
                variant="outlined"
                size="small"
                component={Link}
                to={paths.mapPartner(unit.identifier)}
                aria-label={t`Assign channel partner to ${{ name: unitName(unit) }}`}
              >
                <Trans>Assign channel partner</Trans>
              </Button>
            </>
          )}
        </UnitCards>
      </UnitKindTabs>
    </Page>
  );
}
