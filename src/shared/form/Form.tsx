import type { ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useAction } from '../hooks/useAction';
import { FormFrame } from './FormFrame';
import { useUnsavedWork } from './unsavedWork';

interface Props<Typed extends FieldValues, Parsed> {
  form: UseFormReturn<Typed, unknown, Parsed>;
  label: string;
  /** If this rejects, the input stays and `FormActions` shows the cause. */
  onSubmit: (values: Parsed) => unknown;
  /** Skips the unsaved-changes prompt. For forms that are quick to refill, such as login. */
  skipLeavePrompt?: boolean;
  children: ReactNode;
}

export function Form<Typed extends FieldValues, Parsed>(props: Props<Typed, Parsed>) {
  const { form, label, onSubmit, skipLeavePrompt = false, children } = props;
  const submit = useAction(async () => {
    const outcome = { saved: false };
    await form.handleSubmit(async (values) => {
      await onSubmit(values);
      outcome.saved = true;
    })();
    if (outcome.saved) form.reset(form.getValues(), { keepDirtyValues: false });
  });
  useUnsavedWork(form.formState.isDirty && !skipLeavePrompt, { isSaving: submit.pending });

  return (
    <FormFrame form={form} label={label} action={submit}>
      {children}
    </FormFrame>
  );
}
