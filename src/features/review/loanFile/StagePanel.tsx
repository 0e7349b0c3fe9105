import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { STEPS, type LoanStep } from '@/domain/loanFile/events';
import { LoanType } from '@/domain/work';
import type { LoanSummary } from '@/resources/loanFile/loanSummary';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { useAction } from '@/shared/hooks/useAction';
import { Panel } from '@/shared/ui/layout/Panel';
import { labelOf } from '@/shared/ui/pickers/option';
import { StageTrack } from '@/widgets/loanFile/StageTrack';
import { FollowUp } from './FollowUp';
import { StepDialog } from './StepDialog';
import { STEP_KINDS, USUAL_NEXT, usualStep } from './stepForm';
import { useRecordStep } from './useRecordStep';

/** Where a file stands, with one button for each step that usually comes next. */
export function StagePanel({ loan }: { loan: LoanSummary }) {
  const [recording, setRecording] = useState<LoanStep>();
  const record = useRecordStep();
  // This step has nothing to ask, so it needs no dialog.
  const startCollecting = useAction(() => {
    const { word, date, followUp } = usualStep('Collecting', loan);
    return record(loan.item, { word, date }, followUp);
  });
  const hasSubsidy = fundingDetailsOf(loan.item).loanType === LoanType.pmegp;
  const usual = USUAL_NEXT[loan.stage].filter((word) => word !== 'Claimed' || hasSubsidy);
  return (
    <Panel>
      <Stack spacing={2}>
        <StageTrack progress={loan} sought={loan.sought} isDropped={loan.isDropped} />
        {!loan.isDropped && (
          <>
            <Stack
              role="group"
              aria-label={t`Record a step`}
              direction="row"
              sx={{ gap: 1, flexWrap: 'wrap' }}
            >
              {usual.map((word, index) => (
                <Button
                  key={word}
                  variant={index === 0 ? 'contained' : 'outlined'}
                  loading={word === 'Collecting' && startCollecting.pending}
                  onClick={() =>
                    word === 'Collecting' ? startCollecting.run() : setRecording(word)
                  }
                >
                  {labelOf(STEP_KINDS, word)}
                </Button>
              ))}
              <Button variant="outlined" onClick={() => setRecording(usual[0] ?? STEPS[0])}>
                <Trans>Record another step</Trans>
              </Button>
            </Stack>
            <FollowUp item={loan.item} />
          </>
        )}
      </Stack>
      {recording && (
        <StepDialog word={recording} loan={loan} onClose={() => setRecording(undefined)} />
      )}
    </Panel>
  );
}
