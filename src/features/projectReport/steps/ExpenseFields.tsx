import { t } from '@lingui/core/macro';
import { Alert, Typography } from '@mui/material';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { translate } from '@/domain/i18n';
import { formatWholeRupees } from '@/domain/money';
import { sum } from '@/domain/numbers';
import { CAPEX_HEADS, FIXED_ASSETS, OPEX_HEADS, SALARIES } from '@/domain/projectReport/heads';
import { tradingYear } from '@/domain/projectReport/trading';
import { FoldedFields } from '@/shared/form/FoldedFields';
import { CostRow, CostTotal } from '@/widgets/requestForm/CostRow';
import { useEstimate } from '../estimate/useEstimate';
import { FIRST_EXPENSE, type ExpenseGroup, type TypedReport } from '../form/reportForm';
import { LISTS, type ListKey } from '../rows/lists';
import { RowsInput } from '../rows/RowsInput';

const HEADS = { projectCapex: CAPEX_HEADS, projectOpex: OPEX_HEADS };

/** The totals to tick. They start folded in a plan that has only rows. */
function Totals({ group, lists }: { group: ExpenseGroup; lists: ListKey[] }) {
  const { clearErrors, getValues } = useFormContext<TypedReport>();
  const [isFolded] = useState(() => {
    const { ticked, details } = getValues();
    const hasTotals = Object.entries(ticked[group]).some(
      ([key, isOn]) => isOn && key !== 'workingCapital',
    );
    return !hasTotals && lists.some((key) => details[key].length > 0);
  });
  const rows = (
    <div>
      {HEADS[group].map(({ key, label }) => (
        <CostRow
          key={key}
          flag={`ticked.${group}.${key}`}
          label={translate(label)}
          amount={{
            name: `${group}.${key}`,
            per: group === 'projectOpex' ? t`a month` : undefined,
          }}
          onToggle={() => clearErrors(FIRST_EXPENSE)}
        />
      ))}
    </div>
  );
  if (!isFolded) return rows;
  return (
    <FoldedFields title={t`Add a total without listing it`} names={[group, `ticked.${group}`]}>
      {rows}
    </FoldedFields>
  );
}

function CountedTwice({ names }: { names: string[] }) {
  if (names.length === 0) return null;
  return (
    <Alert severity="info" role="note">
      {t`Both a ticked total and a listed row count under: ${{ names: names.join(', ') }}. Untick the total if the rows replace it.`}
    </Alert>
  );
}

function ProjectCost() {
  const { inputs, details, financing } = useEstimate();
  const twice = FIXED_ASSETS.filter(
    ({ key, kind }) =>
      key !== 'installation' &&
      inputs.projectCapex?.[key] &&
      details.assets?.some((row) => row.kind === kind),
  );
  return (
    <div>
      <CountedTwice names={twice.map(({ label }) => translate(label))} />
      <CostTotal label={t`Total project cost`} amount={financing.cost} />
      {financing.workingCapital > 0 && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
          {t`This includes ${{ amount: formatWholeRupees(financing.workingCapital) }} of working capital.`}
        </Typography>
      )}
    </div>
  );
}

export function OneTimeExpenseFields() {
  return (
    <>
      <Totals group="projectCapex" lists={['assets']} />
      <RowsInput
        list={LISTS.assets}
        hint={t`If you have quotations, list them here. A shed or a building goes here too.`}
      />
      <ProjectCost />
    </>
  );
}

function MonthlyCost() {
  const { inputs, details, plan } = useEstimate();
  const { runningCosts } = tradingYear(plan, 1, 1);
  const monthly =
    sum(runningCosts, ({ amount }) => amount) / 12 + (inputs.projectOpex?.purchases ?? 0);
  const twice =
    inputs.projectOpex?.salaries && details.staff?.length ? [translate(SALARIES.label)] : [];
  return (
    <div>
      <CountedTwice names={twice} />
      <CostTotal label={t`Total each month`} amount={Math.round(monthly)} />
    </div>
  );
}

export function MonthlyExpenseFields() {
  return (
    <>
      <Totals group="projectOpex" lists={['staff', 'expenses']} />
      <RowsInput list={LISTS.staff} hint={t`A bank likes to see each role, with its pay.`} />
      <RowsInput list={LISTS.expenses} />
      <MonthlyCost />
    </>
  );
}
