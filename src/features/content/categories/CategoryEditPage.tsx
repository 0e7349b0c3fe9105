import { t } from '@lingui/core/macro';
import { useParams } from 'react-router-dom';
import { useCategory } from '@/resources/postcategory/categorySlice';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { CategoryForm } from './CategoryForm';

export default function CategoryEditPage() {
  const load = useCategory(useParams().categoryId ?? '');
  const back = { to: useUnit().paths.schemeCategories, label: t`Categories` };
  return (
    <RecordPage load={load} kind={t`Category`} missing={t`No category found`} back={back}>
      {(category) => (
        <Page title={t`Edit category`} description={category.name} back={back} narrow>
          <CategoryForm category={category} />
        </Page>
      )}
    </RecordPage>
  );
}
