import { msg } from '@lingui/core/macro';
import { COSTS } from '@/resources/workorder/fundingRequest';
import type { WizardStep } from '@/shared/form/wizard/useWizard';
import type { TypedRequest } from '@/widgets/requestForm/requestForm';
import { CostFields } from './CostFields';
import { OwnerFields } from './OwnerFields';

export const ownerStep = {
  title: msg`Owner and staff`,
  description: msg`The person the reviewer should speak to.`,
  Fields: OwnerFields,
  fields: [
    'primaryOwnerName',
    'primaryOwnerGender',
    'primaryOwnerAddress',
    'primaryOwnerPhone',
    'numberOfStaffs',
    'websiteAddress',
  ],
} satisfies WizardStep<TypedRequest>;

export const costStep = {
  title: msg`Project cost`,
  description: msg`Tick what the money is for, and enter what each will cost.`,
  Fields: CostFields,
  fields: COSTS.flatMap(({ flag, amount }) => [flag, amount]),
} satisfies WizardStep<TypedRequest>;

export const REVIEW_ADVICE = msg`Check everything once before you submit. The form cannot be reopened.`;
