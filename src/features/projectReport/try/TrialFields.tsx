import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Typography } from '@mui/material';
import { formatWholeRupees } from '@/domain/money';
import type { Estimate } from '@/domain/projectReport/estimate';
import { AREAS, CATEGORIES, GENDER_CODES, SCHOOLING } from '@/domain/schemes/applicant';
import { STAGES } from '@/domain/schemes/termOptions';
import { STATES } from '@/domain/states';
import { AmountInput } from '@/shared/form/AmountInput';
import { FieldGrid } from '@/shared/form/FieldGrid';
import { SelectInput } from '@/shared/form/SelectInput';
import { TextInput } from '@/shared/form/TextInput';
import { Section } from '@/shared/ui/layout/Section';
import { sortedByLabel } from '@/shared/ui/pickers/option';
import { FigureInput } from '../steps/FigureInput';
import { TradeSource } from '../trades/TradeGallery';
import type { Trade } from '../trades/trades';
import { isShop } from './trialForm';

export function TrialFields({ trade, estimate }: { trade: Trade; estimate: Estimate }) {
  const [main] = estimate.plan.products;
  const name = main?.name ?? '';
  const blank = t`Not answered`;
  return (
    <>
      <Section title={t`Your figures`}>
        <FieldGrid>
          <AmountInput name="budget" label={t`Your budget, with the loan`} />
          <AmountInput
            name="ownFunds"
            label={t`Own funds`}
            hint={t`${{ figure: formatWholeRupees(estimate.financing.ownFunds) }} if empty`}
            optional
          />
          {isShop(trade) ? (
            <FigureInput name="price" label={t`Margin on ${name}`} unit="%" />
          ) : (
            <AmountInput
              name="price"
              label={t`Price of ${name}`}
              per={main && 'unit' in main ? t`per ${{ unit: main.unit }}` : undefined}
              optional
            />
          )}
          <FigureInput name="months" label={t`Repayment term`} unit={t`months`} />
        </FieldGrid>
        <TradeSource trade={trade} />
      </Section>
      <Section title={t`For the subsidy`}>
        <Typography variant="body2" color="textSecondary">
          <Trans>Skip any question you like. Your answers stay in this browser.</Trans>
        </Typography>
        <FieldGrid>
          <SelectInput
            name="stage"
            label={t`Is it new or already running?`}
            options={STAGES}
            blank={null}
          />
          <SelectInput
            name="area"
            label={t`Is it in a village or a town?`}
            options={AREAS}
            blank={blank}
          />
          <SelectInput
            name="gender"
            label={t`What is your gender?`}
            options={GENDER_CODES}
            blank={blank}
          />
          <SelectInput
            name="category"
            label={t`Which category are you in?`}
            options={CATEGORIES}
            blank={blank}
          />
          <TextInput
            name="age"
            label={t`How old are you?`}
            inputMode="numeric"
            autoComplete="off"
          />
          <SelectInput
            name="schooling"
            label={t`How far did you study?`}
            options={SCHOOLING}
            blank={blank}
          />
          <SelectInput
            name="state"
            label={t`Which state is the business in?`}
            options={sortedByLabel(STATES)}
            blank={blank}
          />
        </FieldGrid>
      </Section>
    </>
  );
}
