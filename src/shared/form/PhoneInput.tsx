import { TextInput, type InputProps } from './TextInput';

export function PhoneInput(props: InputProps) {
  return <TextInput {...props} type="tel" autoComplete="tel" />;
}
