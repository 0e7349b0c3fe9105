import { msg, t } from '@lingui/core/macro';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import type { Category } from '@/resources/postcategory/category';
import { createCategory, updateCategory } from '@/resources/postcategory/categorySlice';
import { useUnit } from '@/session/useUnit';
import { CancelLink } from '@/shared/form/CancelLink';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useEditForm } from '@/shared/form/useEditForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { ImageInput, mediaAddress } from '@/widgets/files/ImageInput';
import { CategoryBanner } from '../portal/CategoryBanner';
import { colourOf } from '../schemes/categoryColour';

const schema = z.object({
  name: requiredText(msg`Name is required`),
  color: z.string(),
  image: mediaAddress(),
});

interface Props {
  /** Left out to create one. */
  category?: Category;
}

const toValues = (category: Category) => ({
  name: category.name ?? '',
  color: colourOf(category),
  image: category.image ?? '',
});

export function CategoryForm({ category }: Props) {
  const dispatch = useAppDispatch();
  const { paths } = useUnit();
  const navigate = useNavigateAfterSave();
  const { form, toEdit } = useEditForm(schema, category ?? { identifier: '' }, toValues);
  const typed = useWatch({ control: form.control });

  async function save(fields: z.output<typeof schema>) {
    await (
      category ? dispatch(updateCategory(toEdit(fields))) : dispatch(createCategory(fields))
    ).unwrap();
    navigate(paths.schemeCategories);
  }

  return (
    <Panel>
      <Form form={form} label={t`Category`} onSubmit={save}>
        <FieldGrid>
          <TextInput name="name" label={t`Name`} />
          <TextInput
            name="color"
            label={t`Colour`}
            type="color"
            hint={t`Text on it turns black or white to stay readable`}
          />
          <ImageInput name="image" label={t`Image`} optional />
        </FieldGrid>
        <Section title={t`Preview`} level={2}>
          <CategoryBanner category={typed} heading="p" />
        </Section>
        <FormActions>
          <CancelLink to={paths.schemeCategories} />
          <SubmitButton>{category ? t`Update` : t`Create`}</SubmitButton>
        </FormActions>
      </Form>
    </Panel>
  );
}
