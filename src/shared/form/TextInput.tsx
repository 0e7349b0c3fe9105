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
  inputMode?: HTMLAttributes<HTMLElement>['inputMode'];
}

export function TextInput(props: Props) {
  const { type, autoComplete, placeholder, readOnly, startAdornment, endAdornment } = props;
  const { rows, inputMode } = props;
  return (
    <LabelledField {...props}>
      {(control) => (
        <OutlinedInput
          {...control}
          {...{ type, autoComplete, placeholder, readOnly, startAdornment, endAdornment }}
          multiline={rows !== undefined}
          minRows={rows}
          inputProps={{ ...control.inputProps, inputMode }}
        />
      )}
    </LabelledField>
  );
}
