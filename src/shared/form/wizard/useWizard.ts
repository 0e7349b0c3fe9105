import { useEffect, useEffectEvent, useState, type ComponentType } from 'react';
import { get, type FieldErrors, type FieldPath, type FieldValues } from 'react-hook-form';
import { v4 as uuid } from 'uuid';
import type * as z from 'zod/mini';
import type { Entry, Owner } from '../../storage/entries';
import { useAction } from '../../ui/useAction';
import { useUnsavedWork } from '../unsavedWork';
import { useZodForm } from '../useZodForm';
import { restoreValues, type WizardDraft } from './draft';

export interface StepProps {
  /** For a review step's Edit links. */
  goTo: (step: number) => void;
}

export interface WizardStep<Typed extends FieldValues> {
  title: string;
  description?: string;
  Fields: ComponentType<StepProps>;
  /** Checked, in this order, before the user moves on. */
  fields: FieldPath<Typed>[];
}

export interface WizardOptions<Typed extends FieldValues, Parsed> {
  steps: WizardStep<Typed>[];
  schema: z.ZodMiniType<Parsed, Typed>;
  /** What the form starts with when there is no draft. */
  initial: NoInfer<Typed>;
  /** Fills the form in ahead of `initial`, which Discard still goes back to. */
  startWith?: NoInfer<Typed>;
  draft: Entry<WizardDraft>;
  /** For a result that the user may want to come back and change. */
  keepsDraft?: boolean;
  owner: Owner;
  /** The draft is removed once this resolves, unless it is kept. */
  onSubmit: (values: Parsed, submissionId: string, typed: Typed) => Promise<unknown>;
}

type DraftState = 'none' | 'saved' | 'unsaved';

export function useWizard<Typed extends FieldValues, Parsed>(
  options: WizardOptions<Typed, Parsed>,
) {
  const { steps, schema, initial, startWith, draft, keepsDraft = false, owner, onSubmit } = options;
  const [stored] = useState(() => draft.read(owner));
  const [start] = useState(() => restoreValues(startWith ?? initial, stored?.values));
  const [submissionId, setSubmissionId] = useState(() => stored?.submissionId ?? uuid());
  const [index, setIndex] = useState(Math.min(stored?.step ?? 0, steps.length - 1));
  const [draftState, setDraftState] = useState<DraftState>(stored ? 'saved' : 'none');
  const form = useZodForm(schema, start);
  useUnsavedWork(draftState === 'unsaved');

  function removeDraft() {
    draft.remove(owner);
    setDraftState('none');
  }

  function saveDraft(step: number) {
    const values = form.getValues();
    if (step === 0 && JSON.stringify(values) === JSON.stringify(initial)) removeDraft();
    else setDraftState(draft.write(owner, { step, submissionId, values }) ? 'saved' : 'unsaved');
  }

  const onChange = useEffectEvent(() => saveDraft(index));
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        // A reset names no field. It comes from the wizard itself, not from the user.
        callback: ({ name }) => name && onChange(),
      }),
    [form],
  );

  function show(step: number) {
    setIndex(step);
    saveDraft(step);
  }

  /** Goes back freely, and forward only as far as the first step with a fault. */
  async function goTo(target: number) {
    let reached = Math.min(index, target);
    for (const { fields } of steps.slice(index, target)) {
      if (!(await form.trigger(fields, { shouldFocus: true }))) break;
      reached++;
    }
    show(reached);
  }

  function showFirstFault(errors: FieldErrors<Typed>) {
    const step = steps.findIndex(({ fields }) => fields.some((field) => get(errors, field)));
    if (step >= 0) show(step);
  }

  const submit = form.handleSubmit(async (values) => {
    await onSubmit(values, submissionId, form.getValues());
    if (!keepsDraft) removeDraft();
  }, showFirstFault);

  const isLast = index === steps.length - 1;
  const advance = useAction(() => (isLast ? submit() : goTo(index + 1)));

  function discard() {
    form.reset(initial, { keepDirtyValues: false });
    setIndex(0);
    setSubmissionId(uuid());
    removeDraft();
  }

  return {
    form,
    index,
    isLast,
    draftState,
    advance,
    discard,
    goTo: (step: number) => void goTo(step),
  };
}
