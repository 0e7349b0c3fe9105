import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { formatWholeRupees } from '@/domain/money';
import { suggestWorkingCapital } from '@/domain/projectReport/usualFunds';
import { CheckboxInput } from '@/shared/form/CheckboxInput';
import { Section } from '@/shared/ui/layout/Section';
import { CostRow } from '@/widgets/requestForm/CostRow';
import { useEstimate } from '../estimate/useEstimate';
import type { TypedReport } from '../form/reportForm';

export function WorkingCapitalFields() {
  const suggested = suggestWorkingCapital(useEstimate().plan);
  const isTyped = useWatch<TypedReport>({ name: 'ticked.projectCapex.workingCapital' });
  return (
    <Section title={t`Working capital`}>
      <Typography variant="body2" color="textSecondary">
        <Trans>
          This is the money tied up in stock and in bills that customers have yet to pay.
        </Trans>{' '}
        {suggested > 0 && t`Your figures need about ${{ amount: formatWholeRupees(suggested) }}.`}
      </Typography>
      <div>
        {!isTyped && (
          <CheckboxInput
            name="details.worksOutCapital"
            label={t`Add what my figures need to the project cost`}
          />
        )}
        <CostRow
          flag="ticked.projectCapex.workingCapital"
          label={t`Use my own figure`}
          amount={{ name: 'projectCapex.workingCapital' }}
        />
      </div>
    </Section>
  );
}
