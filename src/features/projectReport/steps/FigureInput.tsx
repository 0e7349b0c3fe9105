import { InputAdornment } from '@mui/material';
import type { InputProps } from '@/shared/form/LabelledField';
import { TextInput } from '@/shared/form/TextInput';

/** An optional number, with its unit in the field. */
export function FigureInput({ unit, ...props }: InputProps & { unit: string }) {
  return (
    <TextInput
      {...props}
      optional
      inputMode="decimal"
      autoComplete="off"
      endAdornment={<InputAdornment position="end">{unit}</InputAdornment>}
    />
  );
}
