import { t } from '@lingui/core/macro';
import CategoryOutlined from '@mui/icons-material/CategoryOutlined';
import { Box } from '@mui/material';
import type { Category } from '@/resources/postcategory/category';
import { useUnit } from '@/session/useUnit';
import type { Load } from '@/shared/store/load';
import { Cover } from '@/shared/ui/display/Cover';
import { CardTitle, LinkCard } from '@/shared/ui/display/LinkCard';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { colourOf } from '../schemes/categoryColour';

export function CategoryTiles({ load }: { load: Load<Category[]> }) {
  const { paths } = useUnit();
  return (
    <LoadBoundary
      load={load}
      errorTitle={t`Could not load categories`}
      skeleton={<CardsSkeleton cards={1} />}
      empty={<EmptyState title={t`No categories found`} />}
    >
      {(categories) => (
        <Box
          sx={{
            display: 'grid',
            gap: 1.5,
            gridTemplateColumns: 'repeat(auto-fit, minmax(150px, 1fr))',
          }}
        >
          {categories.map((category) => (
            <LinkCard
              key={category.identifier}
              sx={{ flexDirection: 'column', borderBottom: `3px solid ${colourOf(category)}` }}
            >
              <Cover
                image={category.image}
                icon={CategoryOutlined}
                colour={colourOf(category)}
                sx={{ height: 64 }}
              />
              <Box sx={{ p: 1.5 }}>
                <CardTitle to={paths.schemeCategory(category.identifier)}>
                  {category.name || t`Unnamed`}
                </CardTitle>
              </Box>
            </LinkCard>
          ))}
        </Box>
      )}
    </LoadBoundary>
  );
}
