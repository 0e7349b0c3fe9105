import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { Page } from '@/shared/ui/layout/Page';
import { PostList } from '../posts/PostList';

export default function FaqsPage() {
  const { paths } = useUnit();
  const can = useCan();
  return (
    <Page
      title={t`FAQs`}
      description={t`The questions that the help page answers.`}
      action={
        <>
          <Button variant="outlined" component={Link} to={paths.faq}>
            <Trans>See the help page</Trans>
          </Button>
          {can('CreatePost') && (
            <AddButton to={paths.newFaq}>
              <Trans>Add an FAQ</Trans>
            </AddButton>
          )}
        </>
      }
      narrow
    >
      <PostList
        type="Faq"
        searchLabel={t`Search FAQs`}
        errorTitle={t`Could not load FAQs`}
        linkTo={paths.editFaq}
      />
    </Page>
  );
}
