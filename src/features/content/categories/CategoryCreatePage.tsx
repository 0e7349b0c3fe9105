import { createCategory } from '@/resources/postcategory/categorySlice';
import { useUnit } from '@/session/useUnit';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/Page';
import { CategoryForm } from './CategoryForm';

export default function CategoryCreatePage() {
  const dispatch = useAppDispatch();
  const back = { to: useUnit().paths.schemeCategories, label: 'Categories' };
  return (
    <Page
      title="Add a post category"
      description="It becomes a tile in the information portal."
      back={back}
      narrow
    >
      <CategoryForm onSave={(fields) => dispatch(createCategory(fields)).unwrap()} />
    </Page>
  );
}
