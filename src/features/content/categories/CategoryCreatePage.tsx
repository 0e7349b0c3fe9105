import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { CategoryForm } from './CategoryForm';

export default function CategoryCreatePage() {
  const back = { to: useUnit().paths.schemeCategories, label: 'Categories' };
  return (
    <Page
      title="Add a category"
      description="It becomes a tile by which readers browse schemes."
      back={back}
      narrow
    >
      <CategoryForm />
    </Page>
  );
}
