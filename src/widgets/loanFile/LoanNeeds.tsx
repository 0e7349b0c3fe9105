import { t } from '@lingui/core/macro';
import { Box, ButtonBase, Paper, Skeleton, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { dayOf } from '@/domain/dates';
import { translate } from '@/domain/i18n';
import { formatNumber } from '@/domain/numbers';
import { needOf, NEEDS, useActiveLoans, type LoanSummary } from '@/resources/loanFile/loanSummary';
import { useUnit } from '@/session/useUnit';
import { queryString } from '@/shared/http/address';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { Section } from '@/shared/ui/layout/Section';

/** The loan queue's tab of files. */
export const FILES_TAB = 2;

export function countNeeds(loans: LoanSummary[]): Partial<Record<string, number>> {
  const today = dayOf();
  const counts: Partial<Record<string, number>> = {};
  for (const loan of loans) {
    const need = needOf(loan, today);
    if (need) counts[need] = (counts[need] ?? 0) + 1;
  }
  return counts;
}

/** How many loan files need what, each leading to its list. */
export function LoanNeeds() {
  const { paths } = useUnit();
  const load = useActiveLoans();
  return (
    <Section title={t`Loan files today`} level={2}>
      <LoadBoundary
        load={load}
        errorTitle={t`Could not count the loan files`}
        skeleton={<Skeleton variant="rounded" height={76} />}
      >
        {(loans) => {
          const counts = countNeeds(loans);
          return (
            <Box
              sx={{
                display: 'grid',
                gap: 1.5,
                gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
              }}
            >
              {NEEDS.map(({ value, label }) => (
                <Paper key={value}>
                  <ButtonBase
                    component={Link}
                    to={paths.loanQueue + queryString({ tab: FILES_TAB, need: value })}
                    sx={{
                      display: 'block',
                      height: 1,
                      p: 1.5,
                      borderRadius: 'inherit',
                      '&:hover': { bgcolor: 'action.hover' },
                    }}
                  >
                    <Typography
                      component="span"
                      variant="h1"
                      color={value === 'due' && counts.due ? 'error' : undefined}
                      sx={{ display: 'block' }}
                    >
                      {formatNumber(counts[value] ?? 0)}
                    </Typography>{' '}
                    <Typography component="span" variant="body2" color="textSecondary">
                      {translate(label)}
                    </Typography>
                  </ButtonBase>
                </Paper>
              ))}
            </Box>
          );
        }}
      </LoadBoundary>
    </Section>
  );
}
