import { InputAdornment } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { amountInWords, formatRupees, parseAmount } from '@/domain/money';
import type { InputProps } from './LabelledField';
import { TextInput } from './TextInput';

/** Takes rupees as people write them, and shows back what it understood. */
export function AmountInput({ hint = 'Such as 5,00,000 or 5 lakh', ...props }: InputProps) {
  const amount = parseAmount(useWatch({ name: props.name }) as string);
  const understood =
    amount !== null && [formatRupees(amount), amountInWords(amount)].filter(Boolean).join(' · ');
  return (
    <TextInput
      {...props}
      hint={understood || hint}
      autoComplete="off"
      startAdornment={<InputAdornment position="start">₹</InputAdornment>}
    />
  );
}
