import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import * as z from 'zod/mini';
import { useUnit } from '@/session/useUnit';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { passwordsMatch } from '@/shared/form/passwordRules';
import { useZodForm } from '@/shared/form/useZodForm';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { Page } from '@/shared/ui/layout/Page';
import { blankUser, newUserShape, type NewUser } from '../newUser/newUserForm';
import { NewUserInputs } from '../newUser/NewUserInputs';
import { useCreateUser } from '../newUser/useCreateUser';
import { UsernameCheck } from '../newUser/UsernameCheck';

const schema = z.object(newUserShape).check(passwordsMatch);

function SignUpForm({ username }: { username: string }) {
  const navigate = useNavigateAfterSave();
  const { paths } = useUnit();
  const newUser = useCreateUser(username);
  const form = useZodForm(schema, blankUser(username));

  async function signUp(user: NewUser) {
    await newUser.create(user);
    navigate(paths.user(username));
  }

  return (
    <Form form={form} label={t`New user`} onSubmit={signUp}>
      <NewUserInputs hasAccount={false} isSignedUp={newUser.isSignedUp} />
      <FormActions>
        <SubmitButton>
          <Trans>Sign up</Trans>
        </SubmitButton>
      </FormActions>
    </Form>
  );
}

export default function UserCreatePage() {
  const { paths } = useUnit();
  const taken = (username: string) => (
    <Alert
      severity="warning"
      action={
        <Button size="small" color="inherit" component={Link} to={paths.user(username)}>
          <Trans context="action">Open</Trans>
        </Button>
      }
    >
      <Trans>This user exists already.</Trans>
    </Alert>
  );
  return (
    <Page
      title={t`Sign up a new user`}
      description={t`They verify their e-mail when they first log in.`}
      back={{ to: paths.authenticatedUsers, label: t`Authenticated users` }}
      narrow
    >
      <UsernameCheck>
        {({ username, hasAccount }) =>
          hasAccount ? taken(username) : <SignUpForm username={username} />
        }
      </UsernameCheck>
    </Page>
  );
}
