import { msg, t } from '@lingui/core/macro';
import { Alert, Typography } from '@mui/material';
import * as z from 'zod/mini';
import { showDialog, type DialogProps } from '../ui/dialogs/showDialog';
import { FormDialog } from './FormDialog';
import { PasswordInput } from './PasswordInput';
import { requiredSecret } from './rules';
import { useZodForm } from './useZodForm';

const schema = z.object({ password: requiredSecret(msg`Password is required`) });

interface Props {
  /** Names the file, and says what becomes of its password. */
  text: string;
  submitLabel: string;
  wasWrong: boolean;
}

function PasswordDialog({ text, submitLabel, wasWrong, onAnswer }: Props & DialogProps<string>) {
  return (
    <FormDialog
      form={useZodForm(schema, { password: '' })}
      title={t`This file needs a password`}
      submitLabel={submitLabel}
      onSubmit={({ password }) => onAnswer(password)}
      onClose={() => onAnswer()}
    >
      <Typography>{text}</Typography>
      {wasWrong && (
        <Alert severity="error">{t`That password does not open it. Capital letters matter.`}</Alert>
      )}
      <PasswordInput
        name="password"
        label={t`Password`}
        hint={t`The e-mail that brought the file usually says what it is`}
        autoComplete="new-password"
      />
    </FormDialog>
  );
}

/** Resolves with a locked file's password, or with nothing if the user gives up. */
export const askForPassword = (props: Props) => showDialog<Props, string>(PasswordDialog, props);
