import { msg, t } from '@lingui/core/macro';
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
  title: requiredText(msg`Title is required`),
  courseVideo: mediaAddress(requiredText(msg`Video address is required`, LIMITS.longTextLength)),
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
      title={chapter ? t`Edit chapter` : t`Add a chapter`}
      submitLabel={t`Save`}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput name="title" label={t`Title`} />
      <TextInput
        name="courseVideo"
        label={t`Video address`}
        inputMode="url"
        hint={t`An MP4 or WebM file, or a YouTube or Vimeo page`}
      />
      <TextInput name="summary" label={t`Summary`} rows={3} optional />
      <ImageInput name="featuredImage" label={t`Image`} optional />
    </FormDialog>
  );
}
