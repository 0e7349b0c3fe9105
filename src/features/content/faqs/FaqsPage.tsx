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
      title="FAQs"
      description="The questions that the help page answers."
      action={
        <>
          <Button variant="outlined" component={Link} to={paths.faq}>
            See the help page
          </Button>
          {can('CreatePost') && <AddButton to={paths.newFaq}>Add an FAQ</AddButton>}
        </>
      }
      narrow
    >
      <PostList type="Faq" what="FAQs" linkTo={paths.editFaq} />
    </Page>
  );
}
