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
  const { needed, offered } = suggestWorkingCapital(useEstimate().plan);
  const isTyped = useWatch<TypedReport>({ name: 'ticked.projectCapex.workingCapital' });
  return (
    <Section title={t`Working capital`}>
      <Typography variant="body2" color="textSecondary">
        <Trans>
          This is the money tied up in stock and in bills that customers have yet to pay.
        </Trans>{' '}
        {needed > 0 && t`Your figures need about ${{ amount: formatWholeRupees(needed) }}.`}{' '}
        {offered < needed &&
          t`PMEGP allows this project only ${{ amount: formatWholeRupees(offered) }}, so that is what is added.`}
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
