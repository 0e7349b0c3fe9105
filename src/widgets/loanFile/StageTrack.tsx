import { msg, t } from '@lingui/core/macro';
import { Box, Stack, Step, StepLabel, Stepper, Typography } from '@mui/material';
import { formatCalendarDate } from '@/domain/dates';
import { translate } from '@/domain/i18n';
import { isOnlyCreditLeft } from '@/domain/loanFile/afterSanction';
import { disbursedBy, stillToDisburse, type Attempt } from '@/domain/loanFile/progress';
import { isDropped, LOAN_STAGES, type LoanStage } from '@/domain/loanFile/status';
import { formatRupees } from '@/domain/money';
import type { Loan } from '@/resources/loanFile/loanRequest';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { describeAim, describeAsked } from './describeAsked';

const TRACK = [
  LOAN_STAGES.received.label,
  msg`Documents`,
  msg`With a lender`,
  LOAN_STAGES.sanctioned.label,
  LOAN_STAGES.disbursed.label,
];

/** How many of the track's steps are behind a file. */
const DONE: Record<LoanStage, number> = {
  received: 1,
  collecting: 1,
  sent: 2,
  queried: 2,
  declined: 2,
  sanctioned: 4,
  partlyDisbursed: 4,
  disbursed: 5,
  claimed: 5,
  withdrawn: 0,
};

function describeAttempt(attempt: Attempt): string {
  const { hasDeclined, query, sanction } = attempt;
  const paid = disbursedBy(attempt);
  const facts = [
    sanction && `${t`Sanctioned`} ${formatRupees(sanction.amount)}`,
    paid > 0 && `${t`Disbursed`} ${formatRupees(paid)}`,
    hasDeclined && t`Declined`,
    query && `“${query.reason ?? ''}”`,
    query?.dueBy && t`Answer by ${{ date: formatCalendarDate(query.dueBy) }}`,
  ];
  return facts.filter(Boolean).join(' · ') || t`Waiting on the lender`;
}

/** How far a file has come, with its lenders and amounts. */
export function StageTrack({ file: { status, progress, sought, purpose } }: { file: Loan }) {
  const { stage, lender, sanctioned, disbursed, attempts } = progress;
  // Once there is a sanction, its own parts are the ones that count.
  const asked = (sanctioned ? describeAim : describeAsked)({ ...sought, ...purpose });
  return (
    <Stack spacing={2.5}>
      {!isDropped(status) && (
        <Stepper
          alternativeLabel
          activeStep={DONE[stage]}
          aria-label={t`Stages`}
          sx={{
            '& .MuiStep-root': { px: 0.25, minWidth: 0 },
            // A phone has room for the name of the present step alone.
            '& .MuiStepLabel-label': {
              display: 'flex',
              justifyContent: 'center',
              whiteSpace: { xs: 'nowrap', sm: 'normal' },
            },
            '& .MuiStep-root:last-child .MuiStepLabel-label': {
              justifyContent: { xs: 'end', sm: 'center' },
            },
            '& .MuiStepLabel-label:not(.Mui-active)': { display: { xs: 'none', sm: 'flex' } },
          }}
        >
          {TRACK.map((label, index) => (
            <Step key={index}>
              <StepLabel>{translate(label)}</StepLabel>
            </Step>
          ))}
        </Stepper>
      )}
      <Box sx={{ '& dl': { gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' } } }}>
        <Facts>
          <Fact label={t`Loan sought`}>{formatRupees(sought.loanSought)}</Fact>
          <Fact label={t`Lender`}>{lender}</Fact>
          <Fact label={t`Sanctioned`}>{formatRupees(sanctioned)}</Fact>
          <Fact label={t`Disbursed`}>{disbursed > 0 ? formatRupees(disbursed) : ''}</Fact>
        </Facts>
      </Box>
      {asked && <Typography>{asked}</Typography>}
      {disbursed > 0 && !isOnlyCreditLeft(progress) && (
        <Typography>{t`${{ amount: formatRupees(stillToDisburse(progress)) }} is still to come.`}</Typography>
      )}
      {attempts
        .filter(({ query }) => query ?? attempts.length > 1)
        .map((attempt) => (
          <Typography key={attempt.lender}>
            <strong>{attempt.lender}:</strong> {describeAttempt(attempt)}
          </Typography>
        ))}
    </Stack>
  );
}
