import { useEffect, useEffectEvent, useState, type ComponentType } from 'react';
import { get, type FieldErrors, type FieldPath, type FieldValues } from 'react-hook-form';
import type { Translatable } from '@/domain/i18n';
import { useAction } from '../../hooks/useAction';
import { useDraftForm, type DraftFormOptions } from './useDraftForm';

export interface StepProps {
  /** For a review step's Edit links. */
  goTo: (step: number) => void;
  /** Opens the first step that needs a correction. */
  goToError: () => void;
}

export interface WizardStep<Typed extends FieldValues> {
  title: Translatable;
  description?: Translatable;
  Fields: ComponentType<StepProps>;
  /** Checked, in this order, before the user moves on. */
  fields: FieldPath<Typed>[];
}

export interface WizardOptions<Typed extends FieldValues, Parsed> extends DraftFormOptions<
  Typed,
  Parsed
> {
  steps: WizardStep<Typed>[];
  /** Keeps the draft after submit, so that the user can come back and change the result. */
  keepsDraft?: boolean;
  /** The draft is removed once this resolves, unless it is kept. */
  onSubmit: (values: Parsed, submissionId: string, typed: Typed) => unknown;
}

export function useWizard<Typed extends FieldValues, Parsed>(
  options: WizardOptions<Typed, Parsed>,
) {
  const { steps, keepsDraft = false, onSubmit } = options;
  const { form, storedStep, draftState, save, clear, discardValues, getSubmissionId } =
    useDraftForm(options);
  const [index, setIndex] = useState(Math.min(storedStep, steps.length - 1));

  const onChange = useEffectEvent((name: string) => save(index, name));
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        // A change with no field name is a reset made by the wizard, not an edit by the user.
        callback: ({ name }) => name && onChange(name),
      }),
    [form],
  );

  function show(step: number) {
    setIndex(step);
    save(step);
  }

  /** Goes back freely, but forward only as far as the first step with a validation error. */
  async function goTo(target: number, from = index) {
    let reached = Math.min(from, target);
    for (const { fields } of steps.slice(from, target)) {
      if (!(await form.trigger(fields, { shouldFocus: true }))) break;
      reached++;
    }
    show(reached);
  }

  function showFirstError(errors: FieldErrors<Typed>) {
    const hasError = ({ fields }: WizardStep<Typed>) => fields.some((field) => get(errors, field));
    // A field can be on two steps, and is best put right on the one that is open.
    const step = steps.slice(index, index + 1).some(hasError) ? index : steps.findIndex(hasError);
    if (step >= 0) show(step);
  }

  const submit = form.handleSubmit(async (values) => {
    await onSubmit(values, getSubmissionId(), form.getValues());
    if (!keepsDraft) clear();
  }, showFirstError);

  const isLast = index === steps.length - 1;
  const advance = useAction(() => (isLast ? submit() : goTo(index + 1)));

  function discard() {
    discardValues();
    setIndex(0);
  }

  return {
    form,
    index,
    isLast,
    draftState,
    advance,
    discard,
    goTo: (step: number) => void goTo(step),
    goToError: () => void goTo(index, 0),
  };
}
