import { useFormContext, useWatch } from 'react-hook-form';
import { COSTS } from '@/resources/workorder/fundingRequest';
import { CostRow, CostTotal } from '@/widgets/requestForm/CostRow';
import { COSTS_FIELD, typedTotal, type TypedRequest } from '@/widgets/requestForm/requestForm';

export function CostFields() {
  const { clearErrors } = useFormContext<TypedRequest>();
  const values = useWatch<TypedRequest>();
  return (
    <div>
      {COSTS.map(({ flag, amount, label }) => (
        <CostRow
          key={flag}
          flag={flag}
          label={label}
          amount={{ name: amount, label: `${label} cost` }}
          onToggle={() => clearErrors(COSTS_FIELD)}
        />
      ))}
      <CostTotal label="Total project cost" amount={typedTotal(values)} />
    </div>
  );
}
