import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { addChapter, updateChapter } from '@/resources/course/chapterSlice';
import type { Chapter } from '@/resources/course/course';
import { FormDialog } from '@/shared/form/FormDialog';
import { optionalText, requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useEditForm } from '@/shared/form/useEditForm';
import { useAppDispatch } from '@/shared/store/hooks';
import { ImageInput, mediaAddress } from '@/widgets/files/ImageInput';

const schema = z.object({
  title: requiredText('Title'),
  courseVideo: mediaAddress(requiredText('Video address', LIMITS.longTextLength)),
  summary: optionalText(LIMITS.longTextLength),
  featuredImage: mediaAddress(),
});

interface Props {
  courseId: string;
  /** Left out to add one. */
  chapter?: Chapter;
  onClose: () => void;
}

const toValues = (chapter: Chapter) => ({
  title: chapter.title ?? '',
  courseVideo: chapter.courseVideo ?? '',
  summary: chapter.summary ?? '',
  featuredImage: chapter.featuredImage ?? '',
});

export function ChapterDialog({ courseId, chapter, onClose }: Props) {
  const dispatch = useAppDispatch();
  const { form, toEdit } = useEditForm(schema, chapter ?? { identifier: '' }, toValues);

  const save = (fields: z.output<typeof schema>) =>
    (chapter
      ? dispatch(updateChapter(toEdit(fields)))
      : dispatch(addChapter({ ...fields, courseId }))
    ).unwrap();
  return (
    <FormDialog
      form={form}
      title={chapter ? 'Edit chapter' : 'Add a chapter'}
      submitLabel="Save"
      onSubmit={save}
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
