import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import HelpOutlineOutlined from '@mui/icons-material/HelpOutlineOutlined';
import { Button, Stack } from '@mui/material';
import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { FAQ_CATEGORIES, type Post } from '@/resources/post/post';
import { usePostSearch } from '@/resources/post/postSearch';
import { usePosts } from '@/resources/post/usePosts';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { Page } from '@/shared/ui/layout/Page';
import { Section } from '@/shared/ui/layout/Section';
import { ChoiceChips } from '@/shared/ui/pickers/ChoiceChips';
import { labelOf } from '@/shared/ui/pickers/option';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { PostAccordion } from '@/widgets/posts/PostAccordion';
import { PostFeed } from '@/widgets/posts/PostFeed';

/** The known categories in their order, then any other that a post names. */
function byCategory(posts: Post[]) {
  const names = new Set([
    ...FAQ_CATEGORIES.map(({ value }) => value),
    ...posts.map((post) => post.category ?? ''),
  ]);
  return [...names]
    .map((name) => ({ name, posts: posts.filter((post) => (post.category ?? '') === name) }))
    .filter((group) => group.posts.length > 0);
}

/** In the order of the groups, so that further questions always appear at the foot of the page. */
function scoreOf(post: Post): number {
  const index = FAQ_CATEGORIES.findIndex(({ value }) => value === post.category);
  return index < 0 ? 0 : FAQ_CATEGORIES.length - index;
}

export default function FaqPage() {
  const { paths } = useUnit();
  const [params, changeParams] = useQueryParams();
  const category = params.get('category') ?? '';
  const isInCategory = useCallback(
    (post: Post) => !category || post.category === category,
    [category],
  );
  const load = usePosts({ type: 'Faq' }, { ...usePostSearch(isInCategory), all: true });

  const empty = (
    <EmptyState
      icon={HelpOutlineOutlined}
      title={t`No answers found`}
      hint={t`Try fewer words or another category, or ask us.`}
      action={
        <Button variant="outlined" component={Link} to={paths.support}>
          <Trans>Contact support</Trans>
        </Button>
      }
    />
  );

  return (
    <Page
      title={t`Frequently asked questions`}
      description={t`Short answers about using the platform.`}
      narrow
    >
      <Toolbar>
        <SearchBox label={t`Search questions`} />
        <ChoiceChips
          label={t`Category`}
          allLabel={t`All`}
          options={FAQ_CATEGORIES}
          value={category}
          onChange={(next) => changeParams({ category: next })}
        />
      </Toolbar>
      <PostFeed
        load={load}
        errorTitle={t`Could not load questions`}
        empty={empty}
        scoreOf={scoreOf}
      >
        {(posts) => (
          <Stack spacing={3}>
            {byCategory(posts).map((group) => (
              <Section
                key={group.name}
                level={2}
                title={labelOf(FAQ_CATEGORIES, group.name) || t`Other`}
              >
                <PostAccordion posts={group.posts} />
              </Section>
            ))}
          </Stack>
        )}
      </PostFeed>
    </Page>
  );
}
