import { MultiPicker } from '../ui/pickers/MultiPicker';
import type { Option } from '../ui/pickers/option';
import { LabelledField, type InputProps } from './LabelledField';

/** The field's value is a comma-joined string, so option values must not contain commas. */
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
