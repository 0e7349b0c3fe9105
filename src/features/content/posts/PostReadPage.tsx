import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { postTypeOf } from '@/resources/post/post';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { FitPanel } from '../finder/FitPanel';
import { ApplyButton, PostArticle } from './PostArticle';
import { PostLoader } from './PostLoader';

/** The post of the route's `id`, for reading. */
export function PostReadPage({ back }: { back: { to: string; label: string } }) {
  const { paths } = useUnit();
  const can = useCan();
  return (
    <PostLoader back={back}>
      {(post) => (
        <Page
          title={post.title || t`Untitled`}
          description={post.summary}
          back={back}
          narrow
          action={
            <>
              {can('PostDetails') && (
                <Button variant="outlined" component={Link} to={paths.editPost(post.identifier)}>
                  <Trans>Edit</Trans>
                </Button>
              )}
              <ApplyButton post={post} />
            </>
          }
        >
          {postTypeOf(post.type) === 'govtscheme' && <FitPanel post={post} />}
          <PostArticle post={post} />
        </Page>
      )}
    </PostLoader>
  );
}
