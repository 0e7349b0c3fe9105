import type { InputProps } from './LabelledField';
import { TextInput } from './TextInput';

/** Holds a calendar date as `YYYY-MM-DD`. It never becomes a `Date`, so no time zone moves it. */
export function DateInput(props: InputProps) {
  return <TextInput {...props} type="date" />;
}
