import { msg, t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { itemNamed } from '@/domain/loanFile/checklist';
import { FormDialog } from '@/shared/form/FormDialog';
import { optionalText, requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import type { Judge } from './ItemVerdicts';

const asking = z.object({
  item: requiredText(msg`Name is required`),
  reason: optionalText(LIMITS.reasonLength),
});

export function AskForDialog({ judge, onClose }: { judge: Judge; onClose: () => void }) {
  const form = useZodForm(asking, { item: '', reason: '' });
  return (
    <FormDialog
      form={form}
      title={t`Ask for a document`}
      submitLabel={t`Ask`}
      onSubmit={({ item, reason }) => judge({ word: 'Requested', item: itemNamed(item), reason })}
      onClose={onClose}
    >
      <TextInput
        name="item"
        label={t`Document`}
        hint={t`Such as a shop licence or a guarantor’s PAN`}
      />
      <TextInput name="reason" label={t`Note for the applicant`} optional />
    </FormDialog>
  );
}
