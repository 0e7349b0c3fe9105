import { createContext, use, useEffect } from 'react';
import type { Failure } from '../http/failure';
import { useUnsavedWork } from './unsavedWork';

export interface FormStatus {
  submitting: boolean;
  /** True while a field is busy, as during an upload. The form cannot be submitted. */
  isSubmitBlocked: boolean;
  failure?: Failure;
  /** Blocks submitting until the returned function is called. */
  blockSubmit: () => () => void;
}

export const FormStatusContext = createContext<FormStatus | null>(null);

export function useFormStatus(): FormStatus {
  const status = use(FormStatusContext);
  if (!status) throw new TypeError('This control must be inside a Form or a Wizard.');
  return status;
}

export function useBlockSubmit(isBusy: boolean): void {
  const { blockSubmit } = useFormStatus();
  useEffect(() => (isBusy ? blockSubmit() : undefined), [isBusy, blockSubmit]);
  useUnsavedWork(isBusy);
}
