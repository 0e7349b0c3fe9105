import { useController, useFormContext } from 'react-hook-form';

/** Binds a control to the form around it. An error goes as soon as the value is put right. */
export function useField<Value>(name: string) {
  const { trigger } = useFormContext();
  const { field, fieldState } = useController({ name });
  return {
    value: field.value as Value,
    error: fieldState.error?.message,
    inputRef: field.ref,
    onBlur: field.onBlur,
    onChange: (value: Value) => {
      field.onChange(value);
      if (fieldState.error) void trigger(name);
    },
  };
}
