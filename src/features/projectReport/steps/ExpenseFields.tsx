import { msg, t } from '@lingui/core/macro';
import { useFormContext, useWatch } from 'react-hook-form';
import { translate } from '@/domain/i18n';
import { parseAmount, sumAmounts } from '@/domain/money';
import { CAPEX_HEADS, OPEX_HEADS } from '@/domain/projectReport/heads';
import { CostRow, CostTotal } from '@/widgets/requestForm/CostRow';
import { FIRST_EXPENSE, type ExpenseGroup } from '../reportForm';

const EXPENSES = {
  projectCapex: { heads: CAPEX_HEADS, total: msg`Total project cost` },
  projectOpex: { heads: OPEX_HEADS, total: msg`Total each month` },
};

export function ExpenseFields({ group }: { group: ExpenseGroup }) {
  const { clearErrors } = useFormContext();
  const { heads, total } = EXPENSES[group];
  const per = group === 'projectOpex' ? t`a month` : undefined;
  const typed = useWatch({ name: group }) as Record<string, string>;
  const amounts = Object.values(typed).map((amount) => parseAmount(amount) ?? 0);
  return (
    <div>
      {heads.map(({ key, label }) => (
        <CostRow
          key={key}
          flag={`ticked.${group}.${key}`}
          label={translate(label)}
          amount={{ name: `${group}.${key}`, per }}
          onToggle={() => clearErrors(FIRST_EXPENSE)}
        />
      ))}
      <CostTotal label={translate(total)} amount={sumAmounts(amounts)} />
    </div>
  );
}
