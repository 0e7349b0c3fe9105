import { msg } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';

const schema = z.object({
  comment: requiredText(msg`A comment is required`, LIMITS.longTextLength),
});

interface Props {
  label: string;
  submitLabel: string;
  rows: number;
  text?: string;
  onSave: (comment: string) => Promise<unknown>;
  /** Before the submit button. */
  otherButton?: ReactNode;
  /** Between the text and the buttons. */
  children?: ReactNode;
}

export function CommentForm(props: Props) {
  const { label, submitLabel, rows, text = '', onSave, otherButton, children } = props;
  const form = useZodForm(schema, { comment: text });

  async function save({ comment }: z.output<typeof schema>) {
    await onSave(comment);
    form.setValue('comment', text);
  }

  return (
    <Form form={form} label={label} onSubmit={save}>
      <TextInput name="comment" label={label} rows={rows} readOnly={form.formState.isSubmitting} />
      {children}
      <FormActions>
        {otherButton}
        <SubmitButton variant="outlined">{submitLabel}</SubmitButton>
      </FormActions>
    </Form>
  );
}
