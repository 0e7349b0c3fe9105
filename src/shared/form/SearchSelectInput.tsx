import { t } from '@lingui/core/macro';
import { Autocomplete, OutlinedInput } from '@mui/material';
import { autocompleteProps, optionMatcher } from '../ui/pickers/autocompleteProps';
import type { Option } from '../ui/pickers/option';
import { LabelledField, type InputProps } from './LabelledField';

const MATCHES_SHOWN = 50;

interface Props extends InputProps {
  options: readonly Option[];
  blank?: string | null;
}

/** Picks one of many options, which typing narrows down. */
export default function SearchSelectInput({ options, blank = t`Choose…`, ...props }: Props) {
  return (
    <LabelledField {...props}>
      {({ id, name, value, inputRef, inputProps, onChange, onBlur }) => (
        <Autocomplete
          id={id}
          autoHighlight
          size="small"
          options={options}
          value={options.find((option) => option.value === value) ?? null}
          {...autocompleteProps()}
          filterOptions={(all, { inputValue }) =>
            all.filter(optionMatcher(inputValue)).slice(0, MATCHES_SHOWN)
          }
          onChange={(_, chosen) => onChange({ target: { value: chosen?.value ?? '' } })}
          onBlur={onBlur}
          renderInput={({ slotProps }) => (
            <OutlinedInput
              {...slotProps.input}
              {...{ name, inputRef }}
              fullWidth
              size="small"
              placeholder={blank ?? undefined}
              inputProps={{ ...slotProps.htmlInput, ...inputProps }}
            />
          )}
        />
      )}
    </LabelledField>
  );
}
