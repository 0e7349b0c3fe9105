import { Alert, Box, Stack, Typography } from '@mui/material';
import { formatWholeRupees } from '@/domain/money';
import { formatRatio } from '@/domain/numbers';
import { BANK_NORMS, warningsAbout } from '@/domain/projectReport/guidance';
import { equatedInstalment, firstInstalment } from '@/domain/projectReport/loan';
import type { Project } from '@/domain/projectReport/project';

interface Figure {
  label: string;
  value: string;
  note?: string;
}

function fundingFigures({ financing, terms }: Project): (Figure | false)[] {
  const { cost, ownFunds, termLoan, cashCredit, shortfall } = financing;
  return [
    { label: 'Project cost', value: formatWholeRupees(cost) },
    { label: 'Own funds', value: formatWholeRupees(ownFunds) },
    termLoan > 0 && { label: 'Term loan', value: formatWholeRupees(termLoan) },
    cashCredit > 0 && {
      label: 'Cash credit',
      value: formatWholeRupees(cashCredit),
      note: 'A bank limit for working capital',
    },
    { label: 'Funding gap', value: shortfall >= 1 ? formatWholeRupees(shortfall) : 'None' },
    termLoan > 0 && {
      label: 'Monthly instalment',
      value: formatWholeRupees(firstInstalment(terms)),
      note: `At its highest. As an EMI, ${formatWholeRupees(equatedInstalment(terms))}`,
    },
  ];
}

function earningFigures({ outlook }: Project): (Figure | false)[] {
  if (!outlook) return [];
  const { first, averageDscr } = outlook.planned;
  return [
    { label: 'Profit in year 1', value: formatWholeRupees(first.profit), note: 'After tax' },
    averageDscr !== null && {
      label: 'Average DSCR',
      value: formatRatio(averageDscr),
      note: `Earnings ÷ repayments. Banks look for ${BANK_NORMS.averageDscr}`,
    },
    {
      label: 'Break-even sales',
      value:
        first.breakEvenSales === null
          ? 'Not reached'
          : `${formatWholeRupees(first.breakEvenSales / 12)} a month`,
      note: `Year 1 plans ${formatWholeRupees(first.sales / 12)} a month`,
    },
  ];
}

/** The few figures that a lender reads first, and what a lender would question. */
export function KeyFigures({ project }: { project: Project }) {
  const figures = [...fundingFigures(project), ...earningFigures(project)];
  const warnings = warningsAbout(project);
  return (
    <Stack spacing={1.5}>
      <Box component="dl" sx={{ m: 0 }}>
        {figures
          .filter((figure) => figure !== false)
          .map(({ label, value, note }) => (
            <Stack
              key={label}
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
                {value}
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
          <Stack component="ul" aria-label="Points to check" spacing={1} sx={{ m: 0, pl: 2 }}>
            {warnings.map((warning) => (
              <Typography key={warning} component="li" variant="body2">
                {warning}
              </Typography>
            ))}
          </Stack>
        </Alert>
      )}
    </Stack>
  );
}
