import { t } from '@lingui/core/macro';
import { useFormContext, useWatch } from 'react-hook-form';
import { translate } from '@/domain/i18n';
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
          label={translate(label)}
          amount={{ name: amount }}
          onToggle={() => clearErrors(COSTS_FIELD)}
        />
      ))}
      <CostTotal label={t`Total project cost`} amount={typedTotal(values)} />
    </div>
  );
}
