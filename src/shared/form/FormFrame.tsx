import { Stack } from '@mui/material';
import { useCallback, useState, type ReactNode, type SyntheticEvent } from 'react';
import { FormProvider, type FieldValues, type UseFormReturn } from 'react-hook-form';
import type { Action } from '../hooks/useAction';
import { FormStatusContext } from './formStatus';

interface Props<Typed extends FieldValues, Parsed> {
  form: UseFormReturn<Typed, unknown, Parsed>;
  label: string;
  /** What Enter and the submit button do. */
  action: Action;
  children: ReactNode;
}

/** The element and contexts that `Form` and `Wizard` share. */
export function FormFrame<Typed extends FieldValues, Parsed>(props: Props<Typed, Parsed>) {
  const { form, label, action, children } = props;
  const [blockerCount, setBlockerCount] = useState(0);
  const blockSubmit = useCallback(() => {
    setBlockerCount((count) => count + 1);
    return () => setBlockerCount((count) => count - 1);
  }, []);
  const status = {
    submitting: action.pending,
    failure: action.failure,
    isSubmitBlocked: blockerCount > 0,
    blockSubmit,
  };

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    // React bubbles a dialog's submit to the form that opened the dialog.
    event.stopPropagation();
    if (!status.isSubmitBlocked) action.run();
  }

  return (
    <FormProvider {...form}>
      <FormStatusContext value={status}>
        {/* With POST, a submit that no script catches still keeps a password out of the address. */}
        <Stack
          component="form"
          method="post"
          spacing={2.5}
          noValidate
          aria-label={label}
          onSubmit={submit}
        >
          {children}
        </Stack>
      </FormStatusContext>
    </FormProvider>
  );
}
