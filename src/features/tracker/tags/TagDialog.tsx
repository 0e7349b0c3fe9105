import { msg, t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { translate } from '@/domain/i18n';
import { createTag } from '@/resources/tag/tagSlice';
import { FormDialog } from '@/shared/form/FormDialog';
import { requiredText, withMessage } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import type { TagKind } from '@/widgets/tags/tagKinds';

const schema = z.object({
  identifier: requiredText(msg`Name is required`).check(
    // The name goes in a URL, where browsers treat "." and ".." as relative paths.
    z.refine((name) => !/^\.+$/.test(name), withMessage(msg`Use a letter or digit in the name`)),
  ),
});

export default function TagDialog({ kind, onClose }: { kind: TagKind; onClose: () => void }) {
  const dispatch = useAppDispatch();
  const form = useZodForm(schema, { identifier: '' });

  return (
    <FormDialog
      form={form}
      title={translate(kind.addLabel)}
      submitLabel={t`Create`}
      onSubmit={({ identifier }) => dispatch(createTag({ identifier, type: kind.type })).unwrap()}
      onClose={onClose}
    >
      <TextInput
        name="identifier"
        label={t`Name`}
        hint={`${translate(kind.purpose)} ${t`Its name cannot be changed.`}`}
        autoComplete="off"
      />
    </FormDialog>
  );
}
