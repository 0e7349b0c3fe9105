import { msg, t } from '@lingui/core/macro';
import { OutlinedInput } from '@mui/material';
import type { SyntheticEvent } from 'react';
import * as z from 'zod/mini';
import { LabelledField, type InputProps } from './LabelledField';
import { withMessage } from './rules';

/** The form's value for 30 February or a half-typed date, which browsers report as empty. */
const NOT_A_DATE = 'invalid';

interface Props extends InputProps {
  withTime?: boolean;
  min?: string;
}

/** Holds a calendar date as `YYYY-MM-DD`. It never becomes a `Date`, so no time zone moves it. */
export function DateInput({ withTime, min, ...props }: Props) {
  return (
    <LabelledField {...props}>
      {(control) => {
        function report({ target }: SyntheticEvent) {
          const input = target as HTMLInputElement;
          const value = input.validity.badInput ? NOT_A_DATE : input.value;
          if (value !== control.value) control.onChange({ target: { value } });
        }
        return (
          <OutlinedInput
            {...control}
            type={withTime ? 'datetime-local' : 'date'}
            value={control.value === NOT_A_DATE ? '' : control.value}
            onChange={report}
            // Browsers fire no change event when an empty input becomes an invalid date.
            onKeyUp={report}
            inputProps={{ ...control.inputProps, min }}
          />
        );
      }}
    </LabelledField>
  );
}

export const optionalDate = z.string().check(
  z.refine((typed) => typed !== NOT_A_DATE, {
    error: () => t`There is no such date. Check the day, month and year`,
    abort: true,
  }),
  // A date input takes "27" as the year 0027.
  z.regex(/^$|^[12]\d{3}-/, withMessage(msg`Write the year in four digits`)),
);
