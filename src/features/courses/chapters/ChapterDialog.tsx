import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import type { Chapter } from '@/resources/course/course';
import { ImageInput, mediaAddress } from '@/resources/document/ImageInput';
import { FormDialog } from '@/shared/form/FormDialog';
import { optionalText, requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';

const schema = z.object({
  title: requiredText('Title'),
  courseVideo: mediaAddress(requiredText('Video address', LIMITS.longTextLength)),
  summary: optionalText(LIMITS.longTextLength),
  featuredImage: mediaAddress(),
});

export type ChapterFields = z.output<typeof schema>;

interface Props {
  chapter?: Chapter;
  onSave: (fields: ChapterFields) => Promise<unknown>;
  onClose: () => void;
}

export function ChapterDialog({ chapter, onSave, onClose }: Props) {
  const form = useZodForm(schema, {
    title: chapter?.title ?? '',
    courseVideo: chapter?.courseVideo ?? '',
    summary: chapter?.summary ?? '',
    featuredImage: chapter?.featuredImage ?? '',
  });
  return (
    <FormDialog
      form={form}
      title={chapter ? 'Edit chapter' : 'Add a chapter'}
      submitLabel="Save"
      onSubmit={onSave}
      onClose={onClose}
    >
      <TextInput name="title" label="Title" />
      <TextInput
        name="courseVideo"
        label="Video address"
        inputMode="url"
        hint="An MP4 or WebM file, or a YouTube or Vimeo page"
      />
      <TextInput name="summary" label="Summary" rows={3} optional />
      <ImageInput name="featuredImage" label="Image" optional />
    </FormDialog>
  );
}
