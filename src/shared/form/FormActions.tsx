import { Alert, Button, Stack, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormStatus } from './formStatus';

/** A form's footer: the error from the last submit, if any, and then the buttons. */
export function FormActions({ children }: { children: ReactNode }) {
  const { failure } = useFormStatus();
  return (
    <>
      {failure && <Alert severity="error">{failure.message}</Alert>}
      <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', justifyContent: 'flex-end' }}>
        {children}
      </Stack>
    </>
  );
}

export function SubmitButton({ disabled, ...props }: ButtonProps) {
  const { submitting, isSubmitBlocked } = useFormStatus();
  return (
    <Button
      type="submit"
      variant="contained"
      loading={submitting}
      disabled={isSubmitBlocked || disabled}
      {...props}
    />
  );
}
