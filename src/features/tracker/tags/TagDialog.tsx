import * as z from 'zod/mini';
import { createTag } from '@/resources/tag/tagSlice';
import { FormDialog } from '@/shared/form/FormDialog';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import type { TagKind } from '@/widgets/tags/tagKinds';

const schema = z.object({
  identifier: requiredText('Name').check(
    // A browser would read a name of dots in its address as a step between folders.
    z.refine((name) => !/^\.+$/.test(name), 'Use a letter or digit in the name'),
  ),
});

export default function TagDialog({ kind, onClose }: { kind: TagKind; onClose: () => void }) {
  const dispatch = useAppDispatch();
  const form = useZodForm(schema, { identifier: '' });

  return (
    <FormDialog
      form={form}
      title={`Add ${kind.singular}`}
      submitLabel="Create"
      onSubmit={({ identifier }) => dispatch(createTag({ identifier, type: kind.type })).unwrap()}
      onClose={onClose}
    >
      <TextInput
        name="identifier"
        label="Name"
        hint={`${kind.purpose} Its name cannot be changed.`}
        autoComplete="off"
      />
    </FormDialog>
  );
}
