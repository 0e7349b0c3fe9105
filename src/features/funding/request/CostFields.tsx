import { Box, Stack, Typography } from '@mui/material';
import { useFormContext, useWatch } from 'react-hook-form';
import { amountInWords, formatRupees } from '@/domain/money';
import { COSTS } from '@/resources/workorder/fundingRequest';
import { AmountInput } from '@/shared/form/AmountInput';
import { CheckboxInput } from '@/shared/form/CheckboxInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { COSTS_FIELD, typedTotal, type TypedRequest } from './requestForm';

export function CostFields() {
  const { setValue, clearErrors } = useFormContext<TypedRequest>();
  const values = useWatch<TypedRequest>();
  const total = typedTotal(values);

  return (
    <div>
      {COSTS.map(({ flag, amount, label }) => (
        <FieldGrid key={flag} sx={{ rowGap: 0, py: 1, borderTop: 1, borderColor: 'divider' }}>
          <CheckboxInput
            name={flag}
            label={label}
            onValueChange={() => {
              setValue(amount, '');
              clearErrors([amount, COSTS_FIELD]);
            }}
          />
          {values[flag] && <AmountInput name={amount} label={`${label} cost`} hideLabel />}
        </FieldGrid>
      ))}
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
        <Typography variant="subtitle1">Total project cost</Typography>
        <Box sx={{ textAlign: 'right' }}>
          <Typography variant="h2" component="p">
            {formatRupees(total)}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {amountInWords(total)}
          </Typography>
        </Box>
      </Stack>
    </div>
  );
}
