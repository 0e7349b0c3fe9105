import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { useForm, type DefaultValues, type FieldValues } from 'react-hook-form';
import type * as z from 'zod/mini';

/**
 * A form whose fields hold what was typed, and whose schema turns that into what is sent.
 * If `values` changes, as after a refetch, the fields that the user has not touched follow it.
 */
export function useZodForm<Typed extends FieldValues, Parsed>(
  schema: z.ZodMiniType<Parsed, Typed>,
  values: NoInfer<Typed>,
) {
  return useForm<Typed, unknown, Parsed>({
    resolver: standardSchemaResolver(schema),
    defaultValues: values as DefaultValues<Typed>,
    values,
    resetOptions: { keepDirtyValues: true },
  });
}
