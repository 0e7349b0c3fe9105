import { t } from '@lingui/core/macro';
import { Box, Stack, Typography } from '@mui/material';
import { formatWholeRupees } from '@/domain/money';
import { formatRatio } from '@/domain/numbers';
import type { Estimate } from '@/domain/projectReport/estimate';
import { equatedInstalment, firstInstalment } from '@/domain/projectReport/loan';
import { expectedSubsidy } from '@/domain/projectReport/subsidy';
import { BANK_NORMS } from '@/domain/projectReport/norms';

interface Figure {
  label: string;
  text: string;
  note?: string;
}

function fundingFigures({ plan, financing, terms }: Estimate): (Figure | false)[] {
  const subsidy = expectedSubsidy(plan);
  const { cost, ownFunds, termLoan, cashCredit, shortfall } = financing;
  return [
    { label: t`Project cost`, text: formatWholeRupees(cost) },
    { label: t`Own funds`, text: formatWholeRupees(ownFunds) },
    termLoan > 0 && { label: t`Term loan`, text: formatWholeRupees(termLoan) },
    cashCredit > 0 && {
      label: t`Cash credit`,
      text: formatWholeRupees(cashCredit),
      note: t`A bank limit for working capital`,
    },
    shortfall >= 1 && { label: t`Funding gap`, text: formatWholeRupees(shortfall) },
    subsidy !== undefined && {
      label: t`Subsidy expected`,
      text: formatWholeRupees(subsidy.amount),
      note: t`Under PMEGP. The bank holds it for three years`,
    },
    termLoan > 0 && {
      label: t`Monthly instalment`,
      text: formatWholeRupees(firstInstalment(terms)),
      note:
        terms.repayment === 'emi'
          ? undefined
          : t`At its highest. As an EMI, ${{ terms: formatWholeRupees(equatedInstalment(terms)) }}`,
    },
  ];
}

function earningFigures({ outlook }: Estimate): (Figure | false)[] {
  if (!outlook) return [];
  const { first, averageDscr } = outlook.planned;
  return [
    { label: t`Profit in year 1`, text: formatWholeRupees(first.profit), note: t`After tax` },
    averageDscr !== null && {
      label: t`Average DSCR`,
      text: formatRatio(averageDscr),
      note: t`Earnings ÷ repayments. Banks look for ${{ averageDscr: BANK_NORMS.averageDscr }}`,
    },
    {
      label: t`Break-even sales`,
      text:
        first.breakEvenSales === null
          ? t`Not reached`
          : t`${{ amount: formatWholeRupees(first.breakEvenSales / 12) }} a month`,
      note: t`Where you make neither profit nor loss. Year 1 plans ${{ sales: formatWholeRupees(first.sales / 12) }} a month`,
    },
  ];
}

/** The few figures that a lender reads first. */
export function KeyFigures({ estimate }: { estimate: Estimate }) {
  const figures = [...fundingFigures(estimate), ...earningFigures(estimate)];
  return (
    <Box component="dl" sx={{ m: 0 }}>
      {figures
        .filter((figure) => figure !== false)
        .map(({ label, text, note }, index) => (
          <Stack
            key={index}
            direction="row"
            sx={{
              py: 0.75,
              columnGap: 1,
              flexWrap: 'wrap',
              justifyContent: 'space-between',
              borderTop: 1,
              borderColor: 'divider',
            }}
          >
            <Typography component="dt">{label}</Typography>
            <Typography component="dd" sx={{ fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}>
              {text}
            </Typography>
            {note && (
              <Typography component="dd" variant="caption" color="textSecondary" sx={{ width: 1 }}>
                {note}
              </Typography>
            )}
          </Stack>
        ))}
    </Box>
  );
}
