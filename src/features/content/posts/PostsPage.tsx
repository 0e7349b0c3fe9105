import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { POST_TYPES, postTypeOf } from '@/resources/post/post';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { Page } from '@/shared/ui/layout/Page';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { PostList } from './PostList';

export default function PostsPage() {
  const { paths } = useUnit();
  const [params, changeParams] = useQueryParams();
  const type = postTypeOf(params.get('type')) ?? 'govtscheme';
  return (
    <Page
      title={t`Posts`}
      description={t`Schemes, FAQs and course reading, in one place.`}
      action={
        <>
          <Button variant="outlined" component={Link} to={paths.scratchEditor}>
            <Trans>Scratch editor</Trans>
          </Button>
          <AddButton to={paths.newPost(type.toLowerCase())}>
            <Trans>Add post</Trans>
          </AddButton>
        </>
      }
      narrow
    >
      <PostList
        type={type}
        searchLabel={t`Search posts`}
        errorTitle={t`Could not load posts`}
        linkTo={paths.editPost}
      >
        <FilterSelect
          label={t`Type`}
          value={type}
          options={POST_TYPES}
          onChange={(next) => changeParams({ type: next.toLowerCase() })}
        />
      </PostList>
    </Page>
  );
}
