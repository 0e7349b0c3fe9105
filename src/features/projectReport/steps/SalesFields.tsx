import { useFormContext, useWatch } from 'react-hook-form';
import { AmountInput } from '@/shared/form/AmountInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { CAPACITY_PERIODS, type TypedReport } from '../reportForm';
import { BLANK_REPORT } from '../typedReport';
import { FigureInput } from './FigureInput';

const REPORT_VALUES = [
  { value: 'false', label: 'Actual' },
  { value: 'true', label: 'Lakhs' },
];

/** A longer unit would crowd the figure out of its field. */
const LONGEST_UNIT_SHOWN = 10;

export function SalesFields() {
  const { setValue } = useFormContext<TypedReport>();
  const sales = useWatch<TypedReport, 'productSales'>({ name: 'productSales' });
  const named = sales.unit.trim().length <= LONGEST_UNIT_SHOWN && sales.unit.trim();
  const perUnit = `per ${named || 'unit'}`;
  const units = named || 'units';
  const period = sales.salesAtCapacityUnit.toLowerCase();

  /** The working days go out of sight, where a fault in them could not be put right. */
  const resetDays = () =>
    setValue('productSales.capacityDaysPerMonth', BLANK_REPORT.productSales.capacityDaysPerMonth);

  return (
    <FieldGrid>
      <TextInput name="productSales.name" label="Product or service" optional />
      <TextInput
        name="productSales.unit"
        label="Unit of sale"
        hint="Such as kg, piece or order"
        optional
      />
      <AmountInput
        name="productSales.salesPrice"
        label="Selling price"
        per={perUnit}
        hint="An average, if you sell several things"
        optional
      />
      <AmountInput
        name="productSales.purchasePrice"
        label="Cost of materials"
        per={perUnit}
        hint="Used instead of your monthly purchases"
        optional
      />
      <FigureInput
        name="productSales.salesExpectedPerMonth"
        label="Expected sales"
        unit={`${units} a month`}
        hint="In the first year. Half of capacity if empty"
      />
      <FigureInput
        name="productSales.currentSalesCapacity"
        label="Present sales"
        unit={`${units} a month`}
        hint="Printed for reference only"
      />
      <FigureInput
        name="productSales.salesAtFullCapacity"
        label="Full capacity"
        unit={`${units} a ${period}`}
        hint="The most that you could make or sell"
      />
      <SelectInput
        name="productSales.salesAtCapacityUnit"
        label="Capacity is per"
        options={CAPACITY_PERIODS}
        blank={null}
        onValueChange={resetDays}
      />
      {period === 'day' && (
        <FigureInput
          name="productSales.capacityDaysPerMonth"
          label="Working days"
          unit="days a month"
        />
      )}
      <SelectInput
        name="reportValueInLakhs"
        label="Show report values in"
        options={REPORT_VALUES}
        blank={null}
      />
    </FieldGrid>
  );
}
