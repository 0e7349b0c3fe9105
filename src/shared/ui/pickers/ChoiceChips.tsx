import { Chip, Stack } from '@mui/material';
import { translate } from '@/domain/i18n';
import type { Option } from './option';

interface Props {
  label: string;
  /** The label of the chip that clears the filter, if any. Its value is the empty string. */
  allLabel?: string;
  options: readonly Option[];
  value: string;
  onChange: (value: string) => void;
}

/** A filter with few enough choices to show them all. */
export function ChoiceChips({ label, allLabel, options, value, onChange }: Props) {
  const choices = allLabel ? [{ value: '', label: allLabel }, ...options] : options;
  return (
    <Stack role="group" aria-label={label} direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
      {choices.map((option) => (
        <Chip
          key={option.value}
          size="medium"
          label={translate(option.label)}
          aria-pressed={option.value === value}
          {...(option.value === value ? { color: 'primary' } : { variant: 'outlined' })}
          onClick={() => onChange(option.value)}
        />
      ))}
    </Stack>
  );
}
