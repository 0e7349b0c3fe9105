import type { InputProps } from './LabelledField';
import { TextInput } from './TextInput';

export function PhoneInput(props: InputProps) {
  return <TextInput {...props} type="tel" autoComplete="tel" />;
}
