import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { v4 as uuid } from 'uuid';
import type { Registration } from '@/resources/workorder/registration';
import type { Profile } from '@/session/profile';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { Panel } from '@/shared/ui/layout/Panel';
import { useRegister } from './useRegister';

interface Props<Typed extends FieldValues, Parsed> {
  form: UseFormReturn<Typed, unknown, Parsed>;
  orgType: Registration['orgType'];
  profile: Profile;
  children: ReactNode;
}

/** A registration that fits on one page. */
export function RegistrationForm<Typed extends FieldValues, Parsed extends { name: string }>(
  props: Props<Typed, Parsed>,
) {
  const { form, orgType, profile, children } = props;
  const register = useRegister(orgType, profile);
  const [requestId] = useState(() => uuid());
  return (
    <Panel>
      <Form
        form={form}
        label={t`Registration`}
        onSubmit={(details) => register(details, requestId)}
      >
        <FieldGrid>{children}</FieldGrid>
        <FormActions>
          <SubmitButton>
            <Trans>Register</Trans>
          </SubmitButton>
        </FormActions>
      </Form>
    </Panel>
  );
}
