import { Autocomplete, OutlinedInput, type OutlinedInputProps } from '@mui/material';
import { autocompleteProps, optionMatcher } from './autocompleteProps';
import type { Option } from './option';

interface Props extends Pick<
  OutlinedInputProps,
  'id' | 'name' | 'inputRef' | 'inputProps' | 'placeholder'
> {
  options: readonly Option[];
  values: string[];
  onChange: (values: string[]) => void;
}

/** Picks several of many options, which typing narrows down. */
export function MultiPicker({ id, options, values, onChange, inputProps, ...input }: Props) {
  return (
    <Autocomplete
      id={id}
      multiple
      autoHighlight
      size="small"
      options={options}
      {...autocompleteProps()}
      filterOptions={(all, { inputValue }) => all.filter(optionMatcher(inputValue))}
      value={options.filter(({ value }) => values.includes(value))}
      onChange={(_, chosen) => onChange(chosen.map(({ value }) => value))}
      renderInput={({ slotProps }) => (
        <OutlinedInput
          {...input}
          {...slotProps.input}
          fullWidth
          size="small"
          inputProps={{ ...slotProps.htmlInput, ...inputProps }}
        />
      )}
    />
  );
}
