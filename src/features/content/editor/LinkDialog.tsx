import { t } from '@lingui/core/macro';
import { useSlateStatic } from 'slate-react';
import * as z from 'zod/mini';
import { FormDialog } from '@/shared/form/FormDialog';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { linkAt, setLink } from './commands';
import { linkAddress } from './linkAddress';

const schema = z.object({ url: linkAddress });

export function LinkDialog({ onClose }: { onClose: () => void }) {
  const editor = useSlateStatic();
  const current = linkAt(editor)?.url ?? '';
  const form = useZodForm(schema, { url: current });
  return (
    <FormDialog
      form={form}
      title={current ? t`Edit link` : t`Add a link`}
      submitLabel={t`Apply`}
      onSubmit={({ url }) => setLink(editor, url)}
      onClose={onClose}
    >
      <TextInput
        name="url"
        label={t`Address`}
        inputMode="url"
        hint={current ? t`Empty it to remove the link` : t`A web address, mailto: or tel:`}
      />
    </FormDialog>
  );
}
