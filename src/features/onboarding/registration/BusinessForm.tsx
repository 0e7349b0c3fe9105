import { msg, t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { unitIdOf } from '@/domain/unitId';
import type { Profile } from '@/session/profile';
import { useZodForm } from '@/shared/form/useZodForm';
import { RegistrationForm } from './RegistrationForm';
import { unitName } from './registrationRules';
import { UnitNameInput } from './UnitNameInput';

const schema = z.pipe(
  z.object({ name: unitName(msg`Company name is required`) }),
  z.transform(({ name }) => ({ name, type: 'biz', ouid: unitIdOf(name) })),
);

export function BusinessForm({ profile }: { profile: Profile }) {
  const form = useZodForm(schema, { name: '' });
  return (
    <RegistrationForm form={form} orgType="biz" profile={profile}>
      <UnitNameInput label={t`Company name`} />
    </RegistrationForm>
  );
}
