import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { ImageInput, mediaAddress } from '@/resources/document/ImageInput';
import type { Category } from '@/resources/postcategory/category';
import { useUnit } from '@/session/useUnit';
import { CancelLink } from '@/shared/form/CancelLink';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { Panel } from '@/shared/ui/Panel';
import { Section } from '@/shared/ui/Section';
import { CategoryBanner } from '../portal/CategoryBanner';
import { colourOf } from '../schemes/categoryColour';

const schema = z.object({ name: requiredText('Name'), color: z.string(), image: mediaAddress() });

interface Props {
  category?: Category;
  onSave: (fields: z.output<typeof schema>) => Promise<unknown>;
}

export function CategoryForm({ category, onSave }: Props) {
  const { paths } = useUnit();
  const navigate = useNavigateAfterSave();
  const form = useZodForm(schema, {
    name: category?.name ?? '',
    color: colourOf(category),
    image: category?.image ?? '',
  });
  const typed = useWatch({ control: form.control });

  async function save(fields: z.output<typeof schema>) {
    // The picker holds a stand-in for a stored colour that it cannot show.
    const isRecoloured = !category?.color || fields.color !== colourOf(category);
    await onSave(isRecoloured ? fields : { ...fields, color: category.color ?? '' });
    navigate(paths.schemeCategories);
  }

  return (
    <Panel>
      <Form form={form} label="Category" onSubmit={save}>
        <FieldGrid>
          <TextInput name="name" label="Name" />
          <TextInput
            name="color"
            label="Colour"
            type="color"
            hint="Text on it turns black or white to stay readable"
          />
          <ImageInput name="image" label="Image" optional />
        </FieldGrid>
        <Section title="Preview" level={2}>
          <CategoryBanner category={typed} heading="p" />
        </Section>
        <FormActions>
          <CancelLink to={paths.schemeCategories} />
          <SubmitButton>{category ? 'Update' : 'Create'}</SubmitButton>
        </FormActions>
      </Form>
    </Panel>
  );
}
