import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import * as z from 'zod/mini';
import { formatNumber } from '@/domain/numbers';
import type { Loan } from '@/resources/loanFile/loanRequest';
import { reviseLoan } from '@/resources/loanFile/sharedThunks';
import { AmountInput } from '@/shared/form/AmountInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { optionalAmount } from '@/shared/form/figureRules';
import { FormDialog } from '@/shared/form/FormDialog';
import { crossFieldRule } from '@/shared/form/rules';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';
import { FileButton } from '@/shared/ui/buttons/FileButton';
import { amountChecks } from '@/widgets/requestForm/loanForm';
import { cashCreditLabel } from './describeAsked';
import { preparePapers } from './preparePapers';

const fields = z.object({ loanSought: optionalAmount(), cashCredit: optionalAmount() });
type Amounts = z.output<typeof fields>;

const asTyped = (amount?: number) => (amount ? formatNumber(amount) : '');

/** Changes the loan sought and replaces the report, for either side. */
export function ReviseDialog({ file, onClose }: { file: Loan; onClose: () => void }) {
  const dispatch = useAppDispatch();
  const [opened] = useState(file);
  const [report, setReport] = useState<File>();
  const isLimit = file.purpose.purpose === 'cashCredit';
  // A new report may be of a larger project than the request's.
  const cost = report ? Infinity : Number(file.request.details.totalCost);
  const schema = fields.check(
    ...amountChecks<Amounts>(
      () => cost,
      isLimit
        ? t`This is more than the working capital in the request. Choose a new report that supports it`
        : undefined,
    ),
    crossFieldRule<Amounts>('loanSought', t`Amount is required`, ({ loanSought }) =>
      Boolean(loanSought ?? report),
    ),
  );
  const form = useZodForm(schema, {
    loanSought: asTyped(file.sought.loanSought),
    cashCredit: isLimit ? '' : asTyped(file.sought.cashCredit),
  });

  async function save({ loanSought, cashCredit }: Amounts) {
    const sought = { loanSought, cashCredit: isLimit ? loanSought : cashCredit };
    const [prepared] = await preparePapers(report ? [report] : []);
    await dispatch(reviseLoan({ file: opened, sought, report: prepared })).unwrap();
  }

  return (
    <FormDialog
      form={form}
      title={t`Change the amount or report`}
      submitLabel={t`Save`}
      onSubmit={save}
      onClose={onClose}
    >
      <FieldGrid>
        <AmountInput name="loanSought" label={isLimit ? t`Limit sought` : t`Loan sought`} />
        {!isLimit && (
          <AmountInput name="cashCredit" label={cashCreditLabel(file.purpose)} optional />
        )}
      </FieldGrid>
      <Stack direction="row" sx={{ gap: 1.5, alignItems: 'center', flexWrap: 'wrap' }}>
        <FileButton
          variant="outlined"
          inputLabel={t`New report`}
          onFiles={([chosen]) => setReport(chosen)}
        >
          <Trans>Choose a new report</Trans>
        </FileButton>
        <Typography color="textSecondary">{report?.name ?? file.report?.name}</Typography>
      </Stack>
      <Alert severity="info" role="note">
        {file.progress.attempts.length > 0
          ? t`A lender already has this file, and must be told of the change.`
          : t`A bank compares the amount with the report, so change them together.`}
      </Alert>
    </FormDialog>
  );
}
