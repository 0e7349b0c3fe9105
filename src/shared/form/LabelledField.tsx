import { t } from '@lingui/core/macro';
import { FormControl, FormHelperText, InputLabel } from '@mui/material';
import { useId, type AriaAttributes, type ReactNode, type Ref } from 'react';
import { useField } from './useField';

export interface InputProps {
  /** The field's key in the API payload, such as `phoneNumber` or `business.name`. */
  name: string;
  label: string;
  hint?: ReactNode;
  /** Marks the label as optional. Fields are required by default. */
  optional?: boolean;
  /** Takes a whole row of a `FieldGrid`. */
  wide?: boolean;
  /** For a field whose row already says what it is. Screen readers still get the label. */
  hideLabel?: boolean;
  disabled?: boolean;
  onValueChange?: (value: string) => void;
}

/** The props that bind one of MUI's inputs to the form. */
interface Control {
  id: string;
  name: string;
  value: string;
  onChange: (event: { target: { value: string } }) => void;
  onBlur: () => void;
  inputRef: Ref<HTMLElement>;
  inputProps: AriaAttributes;
}

/**
 * The label, hint and error around a control whose value is text. MUI's TextField does this too,
 * but it imports menus and modals, which would make the login bundle too large.
 */
export function LabelledField(props: InputProps & { children: (control: Control) => ReactNode }) {
  const { name, hint, optional = false, wide, hideLabel, disabled, onValueChange } = props;
  const { value, error, inputRef, onChange, onBlur } = useField<string>(name);
  const id = useId();
  const label = optional ? t`${{ label: props.label }} (optional)` : props.label;
  const note = error ?? hint;

  return (
    <FormControl
      fullWidth
      size="small"
      error={error !== undefined}
      disabled={disabled}
      sx={{ gridColumn: wide ? '1 / -1' : undefined }}
    >
      {!hideLabel && <InputLabel htmlFor={id}>{label}</InputLabel>}
      {props.children({
        id,
        name,
        value,
        inputRef,
        onBlur,
        onChange({ target }) {
          onChange(target.value);
          onValueChange?.(target.value);
        },
        inputProps: {
          'aria-required': !optional,
          'aria-label': hideLabel ? label : undefined,
          'aria-describedby': note ? `${id}-note` : undefined,
        },
      })}
      {note && <FormHelperText id={`${id}-note`}>{note}</FormHelperText>}
    </FormControl>
  );
}
