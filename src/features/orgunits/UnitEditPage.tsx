import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Divider } from '@mui/material';
import { useParams } from 'react-router-dom';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { unitName } from '@/resources/orgunit/orgUnit';
import { updateUnit, useOrgUnit } from '@/resources/orgunit/orgUnitSlice';
import type { OrgUnit } from '@/session/unitRecords';
import { useUnit } from '@/session/useUnit';
import { CancelLink } from '@/shared/form/CancelLink';
import { contactShape, unlessEmpty } from '@/shared/form/contactRules';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { gstin } from '@/shared/form/identifierRules';
import { PhoneInput } from '@/shared/form/PhoneInput';
import { optionalText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useEditForm } from '@/shared/form/useEditForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useOrigin } from '@/shared/paths/useOrigin';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { FixedUnitFacts } from './FixedUnitFacts';
import { kindOf } from './unitKinds';
import { useUnitListLink } from './useUnitListLink';

const schema = z.object({
  description: optionalText(LIMITS.longTextLength),
  ...contactShape,
  GSTNumber: unlessEmpty(gstin),
});

const toValues = (unit: OrgUnit) => ({
  description: unit.description ?? '',
  emailId: unit.emailId ?? '',
  mobile: unit.mobile ?? '',
  GSTNumber: unit.GSTNumber ?? '',
});

function UnitForm({ unit }: { unit: OrgUnit }) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();
  const details = useOrigin(useUnit().paths.unit(unit.identifier));
  const { form, toEdit } = useEditForm(schema, unit, toValues);

  async function save(fields: z.output<typeof schema>) {
    await dispatch(updateUnit(toEdit(fields))).unwrap();
    navigate(details);
  }

  return (
    <Form form={form} label={t`Unit`} onSubmit={save}>
      <FixedUnitFacts unit={unit} />
      <Divider />
      <FieldGrid>
        <TextInput name="description" label={t`Description`} rows={2} optional wide />
        <TextInput name="emailId" label={t`E-mail`} type="email" optional />
        <PhoneInput name="mobile" label={t`Mobile`} optional />
        <TextInput name="GSTNumber" label={t`GST number`} optional />
      </FieldGrid>
      <FormActions>
        <CancelLink to={details} />
        <SubmitButton>
          <Trans>Update</Trans>
        </SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function UnitEditPage() {
  const load = useOrgUnit(useParams().id ?? '');
  const { ouid, paths } = useUnit();
  const list = useUnitListLink(kindOf(load.data));
  const back =
    load.data?.identifier === ouid ? { to: paths.companyProfile, label: t`Company profile` } : list;
  return (
    <RecordPage load={load} kind={t`Unit`} missing={t`No unit details found`} back={back}>
      {(unit) => (
        <Page
          title={t`Edit ${{ name: unitName(unit) }}`}
          description={t`Its description and contact details can be changed.`}
          back={back}
          narrow
        >
          <Panel>
            <UnitForm unit={unit} />
          </Panel>
        </Page>
      )}
    </RecordPage>
  );
}
