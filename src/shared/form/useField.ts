import { useLingui } from '@lingui/react';
import { useEffect, useEffectEvent } from 'react';
import { useController, useFormContext } from 'react-hook-form';

/** Binds a control to the surrounding form. An error clears as soon as the value is valid. */
export function useField<Value>(name: string) {
  const { trigger } = useFormContext();
  const { field, fieldState } = useController({ name });
  // Errors are stored as translated text, so validate again when the language changes.
  const { locale } = useLingui().i18n;
  const revalidate = useEffectEvent(() => fieldState.error && void trigger(name));
  useEffect(() => revalidate(), [locale]);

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
