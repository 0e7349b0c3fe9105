import * as z from 'zod/mini';
import { searchable } from '@/domain/search';
import { createTag, useTags } from '@/resources/tag/tagSlice';
import { FormDialog } from '@/shared/form/FormDialog';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import { PROJECT, SPRINT, type TagKind } from './tagKinds';

export default function TagDialog({ kind, onClose }: { kind: TagKind; onClose: () => void }) {
  const dispatch = useAppDispatch();
  // The name is the identifier of both kinds, so reusing one could replace the other.
  const taken = [...(useTags(PROJECT.type).data ?? []), ...(useTags(SPRINT.type).data ?? [])];
  const isFree = (name: string) =>
    taken.every((tag) => searchable(tag.identifier) !== searchable(name));
  const schema = z.object({
    identifier: requiredText('Name').check(
      z.refine(isFree, 'A project or sprint already has this name'),
      // A browser would read a name of dots in its address as a step between folders.
      z.refine((name) => !/^\.+$/.test(name), 'Use a letter or digit in the name'),
    ),
  });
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
