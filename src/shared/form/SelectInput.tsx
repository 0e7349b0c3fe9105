import type { Option } from '../ui/option';
import { TextInput, type InputProps } from './TextInput';

interface Props extends InputProps {
  options: readonly Option[];
  /** The words for "nothing chosen". Null when something always is. */
  blank?: string | null;
  onValueChange?: (value: string) => void;
}

export function SelectInput({ options, blank = 'Choose…', ...props }: Props) {
  return (
    <TextInput {...props}>
      {blank !== null && <option value="">{blank}</option>}
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </TextInput>
  );
}
