import { msg, t } from '@lingui/core/macro';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { addDays, dayOf } from '@/domain/dates';
import { stockStatement } from '@/domain/fullReport/bankPapers';
import { drawableOn } from '@/domain/loanFile/stockStatement';
import { formatWholeRupees } from '@/domain/money';
import { formatNumber } from '@/domain/numbers';
import { USUAL_MARGINS } from '@/domain/projectReport/lines';
import { applicationOf } from '@/resources/loanFile/application';
import type { Loan } from '@/resources/loanFile/loanRequest';
import { AmountInput } from '@/shared/form/AmountInput';
import { DateInput, optionalDate } from '@/shared/form/DateInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { FigureInput } from '@/shared/form/FigureInput';
import { optionalAmount, percentage } from '@/shared/form/figureRules';
import { FormDialog } from '@/shared/form/FormDialog';
import { optionalText, withMessage } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { saveFile } from '@/shared/storage/saveFile';
import { makePdf } from '@/widgets/pdf/makePdf';
import { FigureList } from '@/widgets/report/FigureList';

const orElse = (rule: ReturnType<typeof optionalAmount>, usual: number) =>
  z.pipe(
    rule,
    z.transform((figure = usual) => figure),
  );

const requiredAmount = orElse(
  optionalAmount().check(
    z.refine((amount) => amount !== undefined, withMessage(msg`Fill this in`)),
  ),
  0,
);

const schema = z.object({
  date: optionalDate.check(
    z.minLength(1, withMessage(msg`A date is required`)),
    z.refine(
      (date) => date <= dayOf(),
      withMessage(msg`This records what has happened, so it cannot be a future date`),
    ),
  ),
  lender: optionalText(),
  limit: requiredAmount,
  stock: requiredAmount,
  creditors: orElse(optionalAmount(), 0),
  debtors: orElse(optionalAmount(), 0),
  oldDebtors: orElse(optionalAmount(), 0),
  stockMargin: orElse(percentage(), USUAL_MARGINS.stockMargin),
  debtorMargin: orElse(percentage(), USUAL_MARGINS.debtorMargin),
});

interface Props {
  file: Loan;
  /** As the file has them. Her sanction letter may differ, and she signs for these. */
  lender: string;
  limit: number;
  onClose: () => void;
}

/** The statement that a bank asks for each month, with the drawing power that it gives. */
export default function StockStatementDialog({ file, lender, limit, onClose }: Props) {
  const lastMonthEnd = addDays(`${dayOf().slice(0, 7)}-01`, -1);
  const form = useZodForm(schema, {
    date: lastMonthEnd,
    lender,
    limit: formatNumber(limit),
    stock: '',
    creditors: '',
    debtors: '',
    oldDebtors: '',
    stockMargin: '',
    debtorMargin: '',
  });
  const typed = schema.safeParse(useWatch({ control: form.control })).data;
  const power = typed && drawableOn(typed, typed.limit);

  async function download(statement: z.output<typeof schema>) {
    const section = stockStatement(applicationOf(file), statement);
    saveFile(
      await makePdf(({ sectionPdf }) => sectionPdf(section)),
      `stock-statement-${statement.date}.pdf`,
    );
  }

  const marginHint = (figure: number) => t`As in your sanction letter. ${figure} if empty`;
  return (
    <FormDialog
      form={form}
      title={t`Stock statement`}
      submitLabel={t`Download PDF`}
      onSubmit={download}
      onClose={onClose}
    >
      <FieldGrid>
        <TextInput name="lender" label={t`Lender`} optional />
        <AmountInput name="limit" label={t`Present limit`} />
        <DateInput name="date" label={t`As on`} />
        <AmountInput name="stock" label={t`Stock`} hint={t`At what it cost you`} />
        <AmountInput name="creditors" label={t`What you owe suppliers`} optional />
        <AmountInput name="debtors" label={t`Customers’ dues of up to 90 days`} optional />
        <AmountInput
          name="oldDebtors"
          label={t`Customers’ dues of over 90 days`}
          hint={t`A bank lends nothing against these`}
          optional
        />
        <FigureInput
          name="stockMargin"
          label={t`The bank’s margin on stock`}
          unit="%"
          hint={marginHint(USUAL_MARGINS.stockMargin)}
        />
        <FigureInput
          name="debtorMargin"
          label={t`The bank’s margin on customers’ dues`}
          unit="%"
          hint={marginHint(USUAL_MARGINS.debtorMargin)}
        />
      </FieldGrid>
      <div role="status">
        {typed && power && (
          <FigureList
            figures={[
              { label: t`Drawing power`, text: formatWholeRupees(power.drawingPower.value) },
              {
                label: t`The most that you may use`,
                text: formatWholeRupees(power.drawable),
                note: t`The lower of your drawing power and your limit of ${{ limit: formatWholeRupees(typed.limit) }}`,
              },
            ]}
          />
        )}
      </div>
    </FormDialog>
  );
}
