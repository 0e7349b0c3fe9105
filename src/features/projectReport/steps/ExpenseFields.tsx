import { useFormContext, useWatch } from 'react-hook-form';
import { parseAmount, sumAmounts } from '@/domain/money';
import { CAPEX_HEADS, OPEX_HEADS } from '@/domain/projectReport/heads';
import { CostRow, CostTotal } from '@/widgets/requestForm/CostRow';
import { FIRST_EXPENSE, type ExpenseGroup } from '../reportForm';

const EXPENSES = {
  projectCapex: { heads: CAPEX_HEADS, suffix: 'cost', per: undefined, total: 'Total project cost' },
  projectOpex: { heads: OPEX_HEADS, suffix: 'a month', per: 'a month', total: 'Total each month' },
};

export function ExpenseFields({ group }: { group: ExpenseGroup }) {
  const { clearErrors } = useFormContext();
  const { heads, suffix, per, total } = EXPENSES[group];
  const typed = useWatch({ name: group }) as Record<string, string>;
  const amounts = Object.values(typed).map((amount) => parseAmount(amount) ?? 0);
  return (
    <div>
      {heads.map(({ key, label }) => (
        <CostRow
          key={key}
          flag={`ticked.${group}.${key}`}
          label={label}
          amount={{ name: `${group}.${key}`, label: `${label} ${suffix}`, per }}
          onToggle={() => clearErrors(FIRST_EXPENSE)}
        />
      ))}
      <CostTotal label={total} amount={sumAmounts(amounts)} />
    </div>
  );
}
