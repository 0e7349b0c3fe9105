import { msg, t } from '@lingui/core/macro';
import { useSlateStatic } from 'slate-react';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { FormDialog } from '@/shared/form/FormDialog';
import { optionalText, requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { ImageInput, mediaAddress } from '@/widgets/files/ImageInput';
import { insertBlocks } from './insertBlocks';

const schema = z.object({
  url: mediaAddress(requiredText(msg`A picture is required`, LIMITS.longTextLength)),
  alt: optionalText(),
});

export function ImageDialog({ onClose }: { onClose: () => void }) {
  const editor = useSlateStatic();
  const form = useZodForm(schema, { url: '', alt: '' });
  return (
    <FormDialog
      form={form}
      title={t`Add a picture`}
      submitLabel={t`Insert`}
      onSubmit={(image) =>
        insertBlocks(editor, [{ type: 'image', ...image, children: [{ text: '' }] }])
      }
      onClose={onClose}
    >
      <ImageInput name="url" label={t`Picture`} />
      <TextInput
        name="alt"
        label={t`Description`}
        hint={t`Read out to people who cannot see it`}
        optional
      />
    </FormDialog>
  );
}
