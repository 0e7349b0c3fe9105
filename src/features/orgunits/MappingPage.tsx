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

const schema = z.object({ updateOuChainWith: requiredText('A channel partner') });

function MappingForm({ unit, doneTo }: { unit: OrgUnit; doneTo: string }) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const { load, partnerNameOf } = usePartners();
  const form = useZodForm(schema, { updateOuChainWith: '' });

  async function save({ updateOuChainWith }: z.output<typeof schema>) {
    const partner = load.data?.find(({ identifier }) => identifier === updateOuChainWith);
    if (!partner) throw new Error('That channel partner no longer exists.');
    await dispatch(mapPartner({ unit, partner })).unwrap();
    navigate(doneTo);
  }

  return (
    <Form form={form} label="Channel partner" onSubmit={save}>
      <Facts>
        <Fact label="Current channel partner">{partnerNameOf(unit) ?? 'None yet'}</Fact>
      </Facts>
      <LoadBoundary load={load} what="channel partners">
        {(partners) => (
          <SelectInput
            name="updateOuChainWith"
            label="New channel partner"
            hint="New requests go to the new partner, whose admins can also open this unit"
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
        <SubmitButton>Update channel partner mapping</SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function MappingPage() {
  const load = useOrgUnit(useParams().id ?? '');
  const query = kindOf(load.data) === INVESTORS ? `?type=${INVESTORS.param}` : '';
  const back = { to: useUnit().paths.partnerMapping + query, label: 'Partner mapping' };
  return (
    <RecordPage load={load} kind="Unit" missing="No unit details found" back={back}>
      {(unit) => (
        <Page
          title={unitName(unit)}
          description="Choose the channel partner that looks after this unit."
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
