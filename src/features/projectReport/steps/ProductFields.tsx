import { t } from '@lingui/core/macro';
import { useFormContext, useWatch } from 'react-hook-form';
import { AmountInput } from '@/shared/form/AmountInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { CAPACITY_PERIODS, type TypedReport } from '../form/reportForm';
import { BLANK_REPORT } from '../form/typedReport';
import { FigureInput } from './FigureInput';

/** A longer unit would crowd the figure out of its field. */
const LONGEST_UNIT_SHOWN = 10;

/** The one product that the report service knows, and all that most businesses need. */
export function ProductFields() {
  const { setValue } = useFormContext<TypedReport>();
  const sales = useWatch<TypedReport, 'productSales'>({ name: 'productSales' });
  const named = sales.unit.trim().length <= LONGEST_UNIT_SHOWN && sales.unit.trim();
  const perUnit = named ? t`per ${{ unit: named }}` : t`per unit`;
  const units = named || t`units`;
  const isDaily = sales.salesAtCapacityUnit === 'Day';

  /** Resets the working days as they are hidden, since an error there could not be fixed. */
  const resetDays = () =>
    setValue('productSales.capacityDaysPerMonth', BLANK_REPORT.productSales.capacityDaysPerMonth);

  return (
    <FieldGrid>
      <TextInput name="productSales.name" label={t`Product or service`} optional />
      <TextInput
        name="productSales.unit"
        label={t`Unit of sale`}
        hint={t`Such as kg, piece or order`}
        optional
      />
      <AmountInput
        name="productSales.salesPrice"
        label={t`Selling price`}
        per={perUnit}
        hint={t`Before GST`}
        optional
      />
      <AmountInput
        name="productSales.purchasePrice"
        label={t`Cost of materials`}
        per={perUnit}
        hint={t`Used instead of your monthly purchases`}
        optional
      />
      <FigureInput
        name="productSales.salesExpectedPerMonth"
        label={t`Expected sales`}
        unit={t`${units} a month`}
        hint={t`In the first year. 50 to 60% of capacity if empty`}
      />
      <FigureInput
        name="productSales.currentSalesCapacity"
        label={t`Present sales`}
        unit={t`${units} a month`}
        hint={t`Printed for reference only`}
      />
      <FigureInput
        name="productSales.salesAtFullCapacity"
        label={t`Full capacity`}
        unit={isDaily ? t`${units} a day` : t`${units} a month`}
        hint={t`The most that you could make or sell`}
      />
      <SelectInput
        name="productSales.salesAtCapacityUnit"
        label={t`Capacity is per`}
        options={CAPACITY_PERIODS}
        blank={null}
        onValueChange={resetDays}
      />
      {isDaily && (
        <FigureInput
          name="productSales.capacityDaysPerMonth"
          label={t`Working days`}
          unit={t`days a month`}
        />
      )}
    </FieldGrid>
  );
}
