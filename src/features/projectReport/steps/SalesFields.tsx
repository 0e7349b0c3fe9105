import { msg, t } from '@lingui/core/macro';
import { dequal } from 'dequal';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { activityOf } from '@/domain/projectReport/planFrom';
import { ACTIVITIES } from '@/domain/schemes/applicant';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { FoldedFields } from '@/shared/form/FoldedFields';
import { SelectInput } from '@/shared/form/SelectInput';
import { Section } from '@/shared/ui/layout/Section';
import { labelOf } from '@/shared/ui/pickers/option';
import type { TypedReport } from '../form/reportForm';
import { BLANK_REPORT } from '../form/typedReport';
import { LISTS } from '../rows/lists';
import { RowsInput } from '../rows/RowsInput';
import { AssumptionFields } from './AssumptionFields';
import { ProductFields } from './ProductFields';
import { WorkingCapitalFields } from './WorkingCapitalFields';

const REPORT_VALUES = [
  { value: 'false', label: msg`Actual` },
  { value: 'true', label: msg`Lakhs` },
];

function MainProduct() {
  const { getValues } = useFormContext<TypedReport>();
  // A plan that lists every product as a row has no use for these fields.
  const [isFolded] = useState(() => {
    const { productSales, details } = getValues();
    return (
      dequal(productSales, BLANK_REPORT.productSales) &&
      details.products.length + details.shop.length > 0
    );
  });
  return isFolded ? (
    <FoldedFields title={t`Add a product by its monthly sales`} names={['productSales']}>
      <ProductFields />
    </FoldedFields>
  ) : (
    <Section title={t`Main product or service`}>
      <ProductFields />
    </Section>
  );
}

export function SalesFields() {
  const [industry, chosen] = useWatch<
    TypedReport,
    ['business.industry', 'details.business.activity']
  >({
    name: ['business.industry', 'details.business.activity'],
  });
  const implied = activityOf(industry);
  const isShop = (chosen || implied) === 'trading';
  const shop = (
    <RowsInput
      list={LISTS.shop}
      hint={t`For a shop: give a month’s sales in the first year. If you buy for ₹85 and sell for ₹100, your margin is 15%.`}
    />
  );
  return (
    <>
      <FieldGrid>
        <SelectInput
          name="details.business.activity"
          label={t`Your business is mainly`}
          options={ACTIVITIES.filter(({ value }) => value !== implied || value === chosen)}
          blank={chosen === implied ? null : labelOf(ACTIVITIES, implied)}
        />
        <SelectInput
          name="reportValueInLakhs"
          label={t`Show report values in`}
          options={REPORT_VALUES}
          blank={null}
        />
      </FieldGrid>
      {isShop && shop}
      <MainProduct />
      <RowsInput
        list={LISTS.products}
        hint={t`Capacity is the most that you could make. For a by-product, such as oil cake, put 0 for materials.`}
      />
      {!isShop && shop}
      <WorkingCapitalFields />
      <FoldedFields
        title={t`Assumptions`}
        hint={t`Growth, price rises, stock and credit. The usual figures are used`}
        names={['details.assumptions']}
      >
        <AssumptionFields />
      </FoldedFields>
    </>
  );
}
