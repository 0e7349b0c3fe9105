import { Typography } from '@mui/material';
import { useCallback } from 'react';
import { countOf } from '@/domain/numbers';
import { searchable } from '@/domain/search';
import type { Post } from '@/resources/post/post';
import { usePostSearch } from '@/resources/post/postSearch';
import { usePosts } from '@/resources/post/usePosts';
import { useCategories } from '@/resources/postcategory/categorySlice';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { optionsOf } from '@/shared/ui/option';
import { Page } from '@/shared/ui/Page';
import { Section } from '@/shared/ui/Section';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { CategoryTiles } from './CategoryTiles';
import { PortalBanner } from './PortalBanner';
import { SchemeFinder, useAnswers } from './SchemeFinder';
import { reasonsFor } from './schemeMatch';
import { SchemeResults } from './SchemeResults';

const isSameName = (a: string | null | undefined, b: string) =>
  searchable(a ?? '') === searchable(b);

export default function PortalPage() {
  const [params, changeParams] = useQueryParams();
  const categories = useCategories();
  const answers = useAnswers();

  // The address names a category; the backend wants its id. Without one, the post's own copy serves.
  const name = params.get('category') ?? '';
  const category = name ? categories.data?.find((each) => isSameName(each.name, name)) : undefined;
  const categoryId = category?.identifier;
  const fits = useCallback(
    (post: Post) =>
      (!name || categoryId !== undefined || isSameName(post.category, name)) &&
      (!answers || reasonsFor(post, answers) !== null),
    [name, categoryId, answers],
  );
  const { matches, all } = usePostSearch(fits);
  const load = usePosts(
    { type: 'govtscheme', categoryId },
    { matches, all: all || answers !== undefined },
  );

  const shownName = category?.name ?? name;
  const names = new Set([...(categories.data?.map((each) => each.name ?? '') ?? []), shownName]);
  const options = [
    { value: '', label: 'All categories' },
    ...optionsOf([...names].filter(Boolean)),
  ];
  const count = load.data && !load.more && countOf(load.data.length, 'scheme');

  return (
    <Page title="Information Portal" description="Government schemes for small businesses.">
      <PortalBanner />
      <SchemeFinder />
      {!answers && (
        <Section title="Browse by category" level={2}>
          <CategoryTiles load={categories} />
        </Section>
      )}
      <Section title={answers ? 'Schemes for you' : 'All schemes'} level={2}>
        <Toolbar>
          <SearchBox label="Search schemes" />
          <FilterSelect
            label="Category"
            value={shownName}
            options={options}
            onChange={(next) => changeParams({ category: next })}
          />
          <Typography role="status" color="textSecondary" sx={{ ml: 'auto' }}>
            {count}
          </Typography>
        </Toolbar>
        <SchemeResults load={load} categories={categories.data} answers={answers} />
      </Section>
    </Page>
  );
}
