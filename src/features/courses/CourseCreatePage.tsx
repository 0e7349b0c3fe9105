import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { COURSE_CATEGORIES } from '@/resources/course/course';
import { createCourse } from '@/resources/course/courseSlice';
import { useUnit } from '@/session/useUnit';
import { CancelLink } from '@/shared/form/CancelLink';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { choice, requiredText } from '@/shared/form/rules';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { CardGrid } from '@/shared/ui/layout/CardGrid';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { ImageInput, mediaAddress } from '@/widgets/files/ImageInput';
import { CourseCard } from './CourseCard';

const schema = z.object({
  title: requiredText(msg`Title is required`),
  category: choice(msg`Category is required`, COURSE_CATEGORIES),
  summary: requiredText(msg`Summary is required`, LIMITS.longTextLength),
  featuredImage: mediaAddress(),
});

export default function CourseCreatePage() {
  const dispatch = useAppDispatch();
  const { paths } = useUnit();
  const navigate = useNavigateAfterSave();
  const form = useZodForm(schema, { title: '', category: '', summary: '', featuredImage: '' });
  const typed = useWatch({ control: form.control });

  async function create(fields: z.output<typeof schema>) {
    await dispatch(createCourse(fields)).unwrap();
    navigate(paths.courses);
  }

  return (
    <Page
      title={t`Add a course`}
      description={t`These details cannot be changed later. Open the course afterwards to add its chapters.`}
      back={{ to: paths.courses, label: t`Courses` }}
      narrow
    >
      <Panel>
        <Form form={form} label={t`Course`} onSubmit={create}>
          <FieldGrid>
            <TextInput name="title" label={t`Title`} />
            <SelectInput name="category" label={t`Category`} options={COURSE_CATEGORIES} />
            <TextInput name="summary" label={t`Summary`} rows={3} wide />
            <ImageInput name="featuredImage" label={t`Featured image`} optional />
          </FieldGrid>
          <Section title={t`Preview`} level={2}>
            <CardGrid>
              <CourseCard course={typed} />
            </CardGrid>
          </Section>
          <FormActions>
            <CancelLink to={paths.courses} />
            <SubmitButton>
              <Trans>Create</Trans>
            </SubmitButton>
          </FormActions>
        </Form>
      </Panel>
    </Page>
  );
}
