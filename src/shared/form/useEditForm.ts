import { dequal } from 'dequal';
import { useMemo, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { changedFields } from '@/shared/store/changes';
import { useZodForm } from './useZodForm';
import type * as z from 'zod/mini';

/**
 * A form for editing a stored record. It tracks the latest record until the user changes something.
 * It then keeps the version that they saw, to detect conflicts with someone else's changes.
 */
export function useEditForm<Row, Typed extends FieldValues, Parsed extends object>(
  schema: z.ZodMiniType<Parsed, Typed>,
  record: Row,
  toValues: (record: Row) => NoInfer<Typed>,
) {
  const [original, setOriginal] = useState(record);
  const initial = useMemo(() => toValues(original), [toValues, original]);
  const form = useZodForm(schema, initial);
  if (!form.formState.isDirty && !dequal(original, record)) setOriginal(record);

  /** Includes only the fields that the user changed, since parsing may reformat the others. */
  function toEdit(values: Parsed) {
    const touched = changedFields(initial, form.getValues());
    const changes = Object.entries(values).filter(([name]) => name in touched);
    return { original, changes: Object.fromEntries(changes) as Partial<Parsed> };
  }

  return { form, original, toEdit };
}
