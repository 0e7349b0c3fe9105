import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useParams } from 'react-router-dom';
import * as z from 'zod/mini';
import { unitName } from '@/resources/orgunit/orgUnit';
import { mapPartner, useOrgUnit } from '@/resources/orgunit/orgUnitSlice';
import type { OrgUnit } from '@/session/unitRecords';
import { parentIdOf } from '@/session/unitSlice';
import { useUnit } from '@/session/useUnit';
import { CancelLink } from '@/shared/form/CancelLink';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { requiredText } from '@/shared/form/rules';
import { SelectInput } from '@/shared/form/SelectInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { INVESTORS, kindOf } from './unitKinds';
import { usePartners } from './usePartners';

const schema = z.object({ updateOuChainWith: requiredText(msg`A channel partner is required`) });

function MappingForm({ unit, doneTo }: { unit: OrgUnit; doneTo: string }) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const { load, partnerNameOf } = usePartners();
  const form = useZodForm(schema, { updateOuChainWith: '' });

  async function save({ updateOuChainWith }: z.output<typeof schema>) {
    const partner = load.data?.find(({ identifier }) => identifier === updateOuChainWith);
    if (!partner) throw new Error(t`That channel partner no longer exists.`);
    await dispatch(mapPartner({ unit, partner })).unwrap();
    navigate(doneTo);
  }

  return (
    <Form form={form} label={t`Channel partner`} onSubmit={save}>
      <Facts>
        <Fact label={t`Current channel partner`}>{partnerNameOf(unit) ?? t`None yet`}</Fact>
      </Facts>
      <LoadBoundary load={load} errorTitle={t`Could not load channel partners`}>
        {(partners) => (
          <SelectInput
            name="updateOuChainWith"
            label={t`New channel partner`}
            hint={t`New requests go to the new partner, whose admins can also open this unit`}
            options={partners
              .filter(
                (partner) => partner.identifier !== parentIdOf(unit) && !partner.markedForDeletion,
              )
              .map((partner) => ({ value: partner.identifier, label: unitName(partner) }))}
          />
        )}
      </LoadBoundary>
      <FormActions>
        <CancelLink to={doneTo} />
        <SubmitButton>
          <Trans>Update channel partner mapping</Trans>
        </SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function MappingPage() {
  const load = useOrgUnit(useParams().id ?? '');
  const query = kindOf(load.data) === INVESTORS ? `?type=${INVESTORS.param}` : '';
  const back = { to: useUnit().paths.partnerMapping + query, label: t`Partner mapping` };
  return (
    <RecordPage load={load} kind={t`Unit`} missing={t`No unit details found`} back={back}>
      {(unit) => (
        <Page
          title={unitName(unit)}
          description={t`Choose the channel partner that looks after this unit.`}
          back={back}
          narrow
        >
          <Panel>
            <MappingForm unit={unit} doneTo={back.to} />
          </Panel>
        </Page>
      )}
    </RecordPage>
  );
}
