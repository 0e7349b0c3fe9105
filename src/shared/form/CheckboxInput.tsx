import { Checkbox, FormControl, FormControlLabel, FormHelperText } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useField } from './useField';

interface Props {
  name: string;
  label: ReactNode;
  disabled?: boolean;
  onValueChange?: (checked: boolean) => void;
}

export function CheckboxInput({ name, label, disabled, onValueChange }: Props) {
  const { value, error, inputRef, onChange, onBlur } = useField<boolean>(name);
  const errorId = useId();
  return (
    <FormControl error={error !== undefined} disabled={disabled}>
      <FormControlLabel
        label={label}
        control={
          <Checkbox
            name={name}
            checked={value}
            onBlur={onBlur}
            onChange={(_, checked) => {
              onChange(checked);
              onValueChange?.(checked);
            }}
            slotProps={{ input: { ref: inputRef, 'aria-describedby': error && errorId } }}
          />
        }
      />
      {error && <FormHelperText id={errorId}>{error}</FormHelperText>}
    </FormControl>
  );
}
