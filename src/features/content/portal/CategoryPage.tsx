import { t } from '@lingui/core/macro';
import { Stack } from '@mui/material';
import { useParams } from 'react-router-dom';
import { usePostSearch } from '@/resources/post/postSearch';
import { usePosts } from '@/resources/post/usePosts';
import { useCategory } from '@/resources/postcategory/categorySlice';
import { useUnit } from '@/session/useUnit';
import { BackLink } from '@/shared/ui/layout/BackLink';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { Section } from '@/shared/ui/layout/Section';
import { colourOf } from '../schemes/categoryColour';
import { CategoryBanner } from './CategoryBanner';
import { CategoryFilterBar } from './CategoryFilterBar';
import { SchemeResults } from './SchemeResults';
import { useCategoryFilters } from './useCategoryFilters';

export default function CategoryPage() {
  const categoryId = useParams().id ?? '';
  const load = useCategory(categoryId);
  const filters = useCategoryFilters();
  const schemes = usePosts(
    { type: 'govtscheme', categoryId, tags: filters.tags },
    usePostSearch(filters.matches),
  );
  const back = { to: useUnit().paths.schemePortal, label: t`Government schemes` };

  return (
    <RecordPage load={load} kind={t`Category`} missing={t`No category found`} back={back}>
      {(category) => (
        <Stack spacing={3} sx={{ width: 1, maxWidth: 1280, mx: 'auto' }}>
          <div>
            <BackLink {...back} />
            <CategoryBanner category={category} heading="h1" />
          </div>
          <Section title={t`Schemes`} level={2}>
            <CategoryFilterBar filters={filters} colour={colourOf(category)} />
            <SchemeResults load={schemes} categories={[category]} />
          </Section>
        </Stack>
      )}
    </RecordPage>
  );
}
