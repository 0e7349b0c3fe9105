import { t } from '@lingui/core/macro';
import { NativeSelect, OutlinedInput, Skeleton } from '@mui/material';
import { Suspense } from 'react';
import { translate } from '@/domain/i18n';
import { lazyWithFallback } from '../ui/feedback/lazyWithFallback';
import type { Option } from '../ui/pickers/option';
import { LabelledField, type InputProps } from './LabelledField';

export interface SelectInputProps extends InputProps {
  options: readonly Option[];
  /** The label for "nothing chosen". Pass null if a value is always selected. */
  blank?: string | null;
}

/** With more options than this, scrolling to one takes longer than typing it. */
const MOST_TO_SCROLL = 50;

function NativeSelectInput({ options, blank = t`Choose…`, ...props }: SelectInputProps) {
  return (
    <LabelledField {...props}>
      {(control) => (
        <NativeSelect {...control} input={<OutlinedInput />}>
          {blank !== null && <option value="">{blank}</option>}
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {translate(label)}
            </option>
          ))}
        </NativeSelect>
      )}
    </LabelledField>
  );
}

const SearchSelectInput = lazyWithFallback(() => import('./SearchSelectInput'), NativeSelectInput);

/** The device's own picker, which works best on a phone, or a searchable one for a long list. */
export function SelectInput(props: SelectInputProps) {
  if (props.options.length <= MOST_TO_SCROLL) return <NativeSelectInput {...props} />;
  return (
    <Suspense fallback={<Skeleton height={64} />}>
      <SearchSelectInput {...props} />
    </Suspense>
  );
}
