import { t } from '@lingui/core/macro';
import { Box, Stack, Typography } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { amountInWords, formatRupees } from '@/domain/money';
import { AmountInput, type AmountInputProps } from '@/shared/form/AmountInput';
import { CheckboxInput } from '@/shared/form/CheckboxInput';
import { FieldGrid } from '@/shared/form/FieldGrid';

interface Props {
  /** The name of the checkbox's field. */
  flag: string;
  label: string;
  amount: Omit<AmountInputProps, 'label'>;
  onToggle?: () => void;
}

/** A cost that is switched on or off. Switching it off clears its amount. */
export function CostRow({ flag, label, amount, onToggle }: Props) {
  const { setValue, clearErrors } = useFormContext();
  const isTicked = useWatch({ name: flag }) as boolean;

  function toggled() {
    setValue(amount.name, '');
    clearErrors(amount.name);
    onToggle?.();
  }

  return (
    <FieldGrid sx={{ rowGap: 0, py: 1, borderTop: 1, borderColor: 'divider' }}>
      <CheckboxInput name={flag} label={label} onValueChange={toggled} />
      {isTicked && <AmountInput {...amount} label={t`${label}: amount`} hideLabel />}
    </FieldGrid>
  );
}

export function CostTotal({ label, amount }: { label: string; amount: number }) {
  return (
    <Stack
      role="status"
      direction="row"
      sx={{
        mt: 1,
        p: 2,
        alignItems: 'center',
        justifyContent: 'space-between',
        borderRadius: 1,
        bgcolor: 'background.default',
      }}
    >
      <Typography variant="subtitle1">{label}</Typography>
      <Box sx={{ textAlign: 'right' }}>
        <Typography variant="h2" component="p">
          {formatRupees(amount)}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {amountInWords(amount)}
        </Typography>
      </Box>
    </Stack>
  );
}
