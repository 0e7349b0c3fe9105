import { TextField, type TextFieldProps } from '@mui/material';
import type { HTMLAttributes, ReactNode } from 'react';
import { useField } from './useField';

export interface InputProps {
  /** The wire key, such as `phoneNumber` or `business.name`. */
  name: string;
  label: string;
  hint?: ReactNode;
  /** Says so in the label. Fields are required unless they do. */
  optional?: boolean;
  /** Takes a whole row of a `FieldGrid`. */
  wide?: boolean;
  /** For a field whose row already says what it is. Screen readers still get the label. */
  hideLabel?: boolean;
  disabled?: boolean;
}

interface Props
  extends InputProps, Pick<TextFieldProps, 'type' | 'autoComplete' | 'placeholder' | 'children'> {
  /** Makes the field multi-line, and at least this tall. */
  rows?: number;
  inputMode?: HTMLAttributes<HTMLElement>['inputMode'];
  readOnly?: boolean;
  min?: string;
  startAdornment?: ReactNode;
  endAdornment?: ReactNode;
  onValueChange?: (value: string) => void;
}

/** A text field bound to the form around it. With `<option>` children it is a native select. */
export function TextInput(props: Props) {
  const {
    label,
    hideLabel,
    hint,
    optional = false,
    wide,
    rows,
    onValueChange,
    ...fieldAndSlots
  } = props;
  const { inputMode, readOnly, min, startAdornment, endAdornment, ...field } = fieldAndSlots;
  const { value, error, inputRef, onChange, onBlur } = useField<string>(field.name);
  const fullLabel = optional ? `${label} (optional)` : label;
  return (
    <TextField
      {...field}
      label={!hideLabel && fullLabel}
      value={value}
      onChange={(event) => {
        onChange(event.target.value);
        onValueChange?.(event.target.value);
      }}
      onBlur={onBlur}
      inputRef={inputRef}
      error={error !== undefined}
      helperText={error ?? hint}
      select={field.children !== undefined}
      multiline={rows !== undefined}
      minRows={rows}
      slotProps={{
        select: { native: true },
        input: { readOnly, startAdornment, endAdornment },
        htmlInput: {
          inputMode,
          min,
          'aria-required': !optional,
          'aria-label': hideLabel ? fullLabel : undefined,
        },
      }}
      sx={{ gridColumn: wide ? '1 / -1' : undefined }}
    />
  );
}
