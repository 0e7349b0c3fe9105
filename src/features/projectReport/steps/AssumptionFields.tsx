import { msg, t } from '@lingui/core/macro';
import { translate } from '@/domain/i18n';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { useEstimate } from '../estimate/useEstimate';
import { FigureInput } from './FigureInput';

// prettier-ignore
const FIGURES = [
  { key: 'priceRise', label: msg`Rise in prices`, unit: msg`% a year` },
  { key: 'materialRise', label: msg`Rise in material costs`, unit: msg`% a year` },
  { key: 'payRise', label: msg`Rise in pay`, unit: msg`% a year` },
  { key: 'expenseRise', label: msg`Rise in expenses`, unit: msg`% a year` },
  { key: 'materialDays', label: msg`Materials or goods kept in stock`, unit: msg`days` },
  { key: 'finishedDays', label: msg`Finished goods kept in stock`, unit: msg`days` },
  { key: 'debtorDays', label: msg`Customers (debtors) pay after`, unit: msg`days` },
  { key: 'creditorDays', label: msg`Suppliers (creditors) are paid after`, unit: msg`days` },
  { key: 'benefits', label: msg`Bonus, PF and other benefits`, unit: msg`% of pay` },
] as const;

/** An empty field shows the figure that is used in its place. */
export function AssumptionFields() {
  const { assumptions } = useEstimate().plan;
  const utilisation = assumptions.utilisation.map((share) => Math.round(share)).join(', ');
  return (
    <FieldGrid>
      <FigureInput
        name="details.assumptions.utilisation"
        label={t`Capacity used, year by year`}
        unit="%"
        hint={t`${{ figure: utilisation }} if empty`}
        inputMode="text"
      />
      {FIGURES.map(({ key, label, unit }) => (
        <FigureInput
          key={key}
          name={`details.assumptions.${key}`}
          label={translate(label)}
          unit={translate(unit)}
          hint={t`${{ figure: assumptions[key] }} if empty`}
        />
      ))}
    </FieldGrid>
  );
}
