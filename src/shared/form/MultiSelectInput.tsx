import { MultiPicker } from '../ui/pickers/MultiPicker';
import type { Option } from '../ui/pickers/option';
import { LabelledField, type InputProps } from './LabelledField';

/** Its value is the chosen values joined by commas, so none of them may hold one. */
export function MultiSelectInput({
  options,
  ...props
}: InputProps & { options: readonly Option[] }) {
  return (
    <LabelledField {...props}>
      {({ id, name, value, inputRef, inputProps, onChange }) => (
        <MultiPicker
          {...{ id, name, options, inputRef, inputProps }}
          values={value.split(',')}
          onChange={(values) => onChange({ target: { value: values.join() } })}
        />
      )}
    </LabelledField>
  );
}
