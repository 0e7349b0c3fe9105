import { msg, t } from '@lingui/core/macro';
import { Box, Stack, Step, StepLabel, Stepper } from '@mui/material';
import { translate } from '@/domain/i18n';
import { LOAN_STAGES, type LoanStage, type Progress } from '@/domain/loanFile/progress';
import { formatRupees } from '@/domain/money';
import { Fact, Facts } from '@/shared/ui/display/Facts';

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
  declined: 2,
  sanctioned: 4,
  partlyDisbursed: 4,
  disbursed: 5,
  claimed: 5,
  withdrawn: 0,
};

interface Props {
  progress: Progress;
  sought?: number;
  /** A rejected file has no track to follow. */
  isDropped: boolean;
}

/** How far a file has come, with its lender and amounts. */
export function StageTrack({
  progress: { stage, lender, sanction, disbursed },
  sought,
  isDropped,
}: Props) {
  return (
    <Stack spacing={2.5}>
      {!isDropped && stage !== 'withdrawn' && (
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
          <Fact label={t`Loan sought`}>{formatRupees(sought)}</Fact>
          <Fact label={t`Lender`}>{lender}</Fact>
          <Fact label={t`Sanctioned`}>{formatRupees(sanction?.amount)}</Fact>
          <Fact label={t`Disbursed`}>{disbursed > 0 ? formatRupees(disbursed) : ''}</Fact>
        </Facts>
      </Box>
    </Stack>
  );
}
