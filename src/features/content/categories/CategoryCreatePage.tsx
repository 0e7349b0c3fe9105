import { t } from '@lingui/core/macro';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { CategoryForm } from './CategoryForm';

export default function CategoryCreatePage() {
  const back = { to: useUnit().paths.schemeCategories, label: t`Categories` };
  return (
    <Page
      title={t`Add a category`}
      description={t`It becomes a tile by which readers browse schemes.`}
      back={back}
      narrow
    >
      <CategoryForm />
    </Page>
  );
}
