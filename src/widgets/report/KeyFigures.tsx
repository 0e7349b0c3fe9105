import { t } from '@lingui/core/macro';
import { Alert, Box, Stack, Typography } from '@mui/material';
import { formatWholeRupees } from '@/domain/money';
import { formatRatio } from '@/domain/numbers';
import type { Estimate } from '@/domain/projectReport/estimate';
import { BANK_NORMS, warningsAbout } from '@/domain/projectReport/guidance';
import { equatedInstalment, firstInstalment } from '@/domain/projectReport/loan';

interface Figure {
  label: string;
  text: string;
  note?: string;
}

function fundingFigures({ financing, terms }: Estimate): (Figure | false)[] {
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
    {
      label: t`Funding gap`,
      text:
        shortfall >= 1
          ? formatWholeRupees(shortfall)
          : t({ message: 'None', context: 'funding gap' }),
    },
    termLoan > 0 && {
      label: t`Monthly instalment`,
      text: formatWholeRupees(firstInstalment(terms)),
      note: t`At its highest. As an EMI, ${{ terms: formatWholeRupees(equatedInstalment(terms)) }}`,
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
      note: t`Year 1 plans ${{ sales: formatWholeRupees(first.sales / 12) }} a month`,
    },
  ];
}

/** The few figures that a lender reads first, and what a lender would question. */
export function KeyFigures({ estimate }: { estimate: Estimate }) {
  const figures = [...fundingFigures(estimate), ...earningFigures(estimate)];
  const warnings = warningsAbout(estimate);
  return (
    <Stack spacing={1.5}>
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
              <Typography
                component="dd"
                sx={{ fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}
              >
                {text}
              </Typography>
              {note && (
                <Typography
                  component="dd"
                  variant="caption"
                  color="textSecondary"
                  sx={{ width: 1 }}
                >
                  {note}
                </Typography>
              )}
            </Stack>
          ))}
      </Box>
      {warnings.length > 0 && (
        <Alert severity="warning" role="note" icon={false}>
          <Stack component="ul" aria-label={t`Points to check`} spacing={1} sx={{ m: 0, pl: 2 }}>
            {warnings.map((warning, index) => (
              <Typography key={index} component="li" variant="body2">
                {warning}
              </Typography>
            ))}
          </Stack>
        </Alert>
      )}
    </Stack>
  );
}
