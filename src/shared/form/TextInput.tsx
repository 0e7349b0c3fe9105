import { OutlinedInput, type OutlinedInputProps } from '@mui/material';
import type { HTMLAttributes } from 'react';
import { LabelledField, type InputProps } from './LabelledField';

type Passed = Pick<
  OutlinedInputProps,
  'type' | 'autoComplete' | 'placeholder' | 'readOnly' | 'startAdornment' | 'endAdornment'
>;

interface Props extends InputProps, Passed {
  /** Makes the field multi-line, and at least this tall. */
  rows?: number;
  /** Offered as the user types. Anything else may be typed too. */
  suggestions?: string[];
  inputMode?: HTMLAttributes<HTMLElement>['inputMode'];
}

export function TextInput(props: Props) {
  const { type, autoComplete, placeholder, readOnly, startAdornment, endAdornment } = props;
  const { rows, inputMode, suggestions } = props;
  return (
    <LabelledField {...props}>
      {(control) => (
        <>
          <OutlinedInput
            {...control}
            {...{ type, autoComplete, placeholder, readOnly, startAdornment, endAdornment }}
            multiline={rows !== undefined}
            minRows={rows}
            inputProps={{
              ...control.inputProps,
              inputMode,
              list: suggestions && `${control.id}-list`,
            }}
          />
          {suggestions && (
            <datalist id={`${control.id}-list`}>
              {suggestions.map((value) => (
                <option key={value} value={value} />
              ))}
            </datalist>
          )}
        </>
      )}
    </LabelledField>
  );
}
