import { NativeSelect, OutlinedInput } from '@mui/material';
import type { Option } from '../ui/option';
import { LabelledField, type InputProps } from './LabelledField';

interface Props extends InputProps {
  options: readonly Option[];
  /** The words for "nothing chosen". Null when something always is. */
  blank?: string | null;
}

/** The device's own picker, which is what works best on a phone. */
export function SelectInput({ options, blank = 'Choose…', ...props }: Props) {
  return (
    <LabelledField {...props}>
      {(control) => (
        <NativeSelect {...control} input={<OutlinedInput />}>
          {blank !== null && <option value="">{blank}</option>}
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </NativeSelect>
      )}
    </LabelledField>
  );
}
