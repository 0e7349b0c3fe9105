import { InputAdornment } from '@mui/material';
import type { InputProps } from '@/shared/form/LabelledField';
import { TextInput } from '@/shared/form/TextInput';

/** An optional number, with its unit in the field. */
export function FigureInput({ unit, ...props }: InputProps & { unit: string; inputMode?: 'text' }) {
  return (
    <TextInput
      inputMode="decimal"
      {...props}
      optional
      autoComplete="off"
      endAdornment={<InputAdornment position="end">{unit}</InputAdornment>}
    />
  );
}
