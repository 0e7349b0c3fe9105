import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button, Divider, Stack } from '@mui/material';
import { Link, useParams } from 'react-router-dom';
import { formatNumber } from '@/domain/numbers';
import { formatPhone } from '@/domain/phone';
import { unitName } from '@/resources/orgunit/orgUnit';
import { requestDeletion, useOrgUnit, useOrgUnits } from '@/resources/orgunit/orgUnitSlice';
import type { OrgUnit } from '@/session/unitRecords';
import { useUnit } from '@/session/useUnit';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { DeleteButton } from '@/shared/ui/buttons/DeleteButton';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { FixedUnitFacts } from './FixedUnitFacts';
import { kindOf } from './unitKinds';
import { useUnitListLink } from './useUnitListLink';

const MOST_NAMED = 20;

/** Names what would be left under a unit that is deleted. */
function UnitsBelow({ ouid }: { ouid: string }) {
  const { data: below = [], loading, error } = useOrgUnits({ parentOuId: ouid });
  if (error) return t`The units under it could not be checked.`;
  if (loading) return t`Checking for units under it…`;
  const names = below.filter((unit) => !unit.markedForDeletion).map(unitName);
  if (names.length === 0) return null;
  const listed = names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '');
  return t`These are still under it, and should be moved or deleted first (${{ count: formatNumber(names.length) }} in all): ${listed}`;
}

export default function UnitPage() {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const { ouid, paths } = useUnit();
  const load = useOrgUnit(useParams().id ?? '');
  const back = useUnitListLink(kindOf(load.data));

  async function remove(unit: OrgUnit) {
    await dispatch(requestDeletion(unit)).unwrap();
    navigate(back.to);
  }

  return (
    <RecordPage load={load} kind={t`Unit`} missing={t`No unit details found`} back={back}>
      {(unit) => (
        <Page
          title={unitName(unit)}
          description={unit.description}
          back={back}
          narrow
          action={
            <>
              {!unit.markedForDeletion && unit.identifier !== ouid && (
                <DeleteButton onDelete={() => remove(unit)}>
                  <Trans>
                    {ph({ name: unitName(unit) })} will be marked for deletion, and removed later.
                    This cannot be undone from here.
                  </Trans>{' '}
                  <UnitsBelow ouid={unit.identifier} />
                </DeleteButton>
              )}
              <Button variant="contained" component={Link} to={paths.editUnit(unit.identifier)}>
                <Trans>Edit</Trans>
              </Button>
            </>
          }
        >
          {unit.markedForDeletion && (
            <Alert severity="warning">
              <Trans>Unit already requested for deletion</Trans>
            </Alert>
          )}
          <Panel>
            <Stack spacing={3} divider={<Divider />}>
              <Facts>
                <Fact label={t`E-mail`}>{unit.emailId}</Fact>
                <Fact label={t`Mobile`}>{formatPhone(unit.mobile)}</Fact>
                <Fact label={t`GST number`}>{unit.GSTNumber}</Fact>
              </Facts>
              <FixedUnitFacts unit={unit} />
            </Stack>
          </Panel>
        </Page>
      )}
    </RecordPage>
  );
}
