import { InputAdornment, NativeSelect, OutlinedInput } from '@mui/material';
import { translate } from '@/domain/i18n';
import type { Option } from '../pickers/option';

interface Props {
  label: string;
  value: string;
  options: readonly Option[];
  onChange: (value: string) => void;
}

/** A compact picker for a toolbar, with its label inside. */
export function FilterSelect({ label, value, options, onChange }: Props) {
  return (
    <NativeSelect
      input={<OutlinedInput size="small" />}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      sx={{ flexGrow: { xs: 1, sm: 0 } }}
      inputProps={{ 'aria-label': label }}
      startAdornment={
        <InputAdornment position="start" aria-hidden>
          {label}
        </InputAdornment>
      }
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {translate(option.label)}
        </option>
      ))}
    </NativeSelect>
  );
}
