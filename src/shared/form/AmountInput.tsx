import { t } from '@lingui/core/macro';
import { InputAdornment } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { amountInWords, formatRupees, parseAmount } from '@/domain/money';
import type { InputProps } from './LabelledField';
import { TextInput } from './TextInput';

export interface AmountInputProps extends InputProps {
  /** The period of a recurring amount, such as "a month". */
  per?: string;
}

/** Takes rupees as people write them, and shows back what it understood. */
export function AmountInput(props: AmountInputProps) {
  const { hint = t`Such as 5,00,000 or 5 lakh`, per, ...rest } = props;
  const amount = parseAmount(useWatch({ name: props.name }) as string);
  const understood =
    amount !== null && [formatRupees(amount), amountInWords(amount)].filter(Boolean).join(' · ');
  return (
    <TextInput
      {...rest}
      hint={understood || hint}
      autoComplete="off"
      startAdornment={<InputAdornment position="start">₹</InputAdornment>}
      endAdornment={per && <InputAdornment position="end">{per}</InputAdornment>}
    />
  );
}
