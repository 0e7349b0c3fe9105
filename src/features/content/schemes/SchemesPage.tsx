import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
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
      title={t`Government schemes`}
      description={t`Every published scheme, newest first.`}
      action={
        <>
          <Button variant="outlined" component={Link} to={paths.schemePortal}>
            <Trans>See it as a reader</Trans>
          </Button>
          {can('CreateGovtScheme') && (
            <AddButton to={paths.newScheme}>
              <Trans>Add a scheme</Trans>
            </AddButton>
          )}
        </>
      }
      narrow
    >
      <PostList
        type="govtscheme"
        searchLabel={t`Search schemes`}
        errorTitle={t`Could not load schemes`}
        linkTo={paths.editScheme}
      />
    </Page>
  );
}
