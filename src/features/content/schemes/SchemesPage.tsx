import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { Page } from '@/shared/ui/layout/Page';
import { PostList } from '../posts/PostList';

export default function SchemesPage() {
  const { paths } = useUnit();
  const can = useCan();
  return (
    <Page
      title="Government schemes"
      description="Every published scheme, newest first."
      action={
        <>
          <Button variant="outlined" component={Link} to={paths.schemePortal}>
            See it as a reader
          </Button>
          {can('CreateGovtScheme') && <AddButton to={paths.newScheme}>Add a scheme</AddButton>}
        </>
      }
      narrow
    >
      <PostList type="govtscheme" what="schemes" linkTo={paths.editScheme} />
    </Page>
  );
}
