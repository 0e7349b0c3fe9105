import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import type { StepWord } from '@/domain/loanFile/events';
import { isDropped, isRevisable, isSanctioned } from '@/domain/loanFile/status';
import { LoanType, WorkStatus, type Decision } from '@/domain/work';
import type { ReviewedFile } from '@/resources/loanFile/useReviewedFile';
import { updateWork } from '@/resources/work/updateWork';
import type { WorkItem } from '@/resources/work/workItem';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';
import { Panel } from '@/shared/ui/layout/Panel';
import { labelOf } from '@/shared/ui/pickers/option';
import { ReviseDialog } from '@/widgets/loanFile/ReviseDialog';
import { StageTrack } from '@/widgets/loanFile/StageTrack';
import { DecisionButtons } from '@/widgets/workDrawer/DecisionButtons';
import { StepDialog } from './StepDialog';
import { STEP_KINDS, USUAL_NEXT, usualStep } from './stepForm';
import { useRecordStep } from './useRecordStep';

function Actions({ item, file, shared }: ReviewedFile) {
  const dispatch = useAppDispatch();
  const [dialog, setDialog] = useState<StepWord>();
  const [isRevising, setIsRevising] = useState(false);
  const record = useRecordStep();
  // This step has nothing to ask, so it needs no dialog.
  const startCollecting = useAction(() => {
    const { date, followUp } = usualStep('Collecting', file);
    return record({
      item,
      seen: file.steps,
      event: { kind: 'step', word: 'Collecting', date },
      followUp,
    });
  });
  const decide = (original: WorkItem, chosenAction: Decision, done: string) =>
    dispatch(
      updateWork({ original, changes: { status: WorkStatus.closed, chosenAction }, done }),
    ).unwrap();

  const openStep = (word: StepWord) => setDialog(word);

  const isUndecided = file.outcome === 'underReview';
  const hasSubsidy = file.request.details.loanType === LoanType.pmegp;
  const usual = (USUAL_NEXT[file.status] ?? []).filter((word) => word !== 'Claimed' || hasSubsidy);
  const firstChoice: StepWord = usual.find((word) => word !== 'Collecting') ?? 'Sent';
  return (
    <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
      <DecisionButtons item={item} onDecide={decide} />
      {usual.map((word, index) => (
        <Button
          key={word}
          variant={index === 0 && !isUndecided ? 'contained' : 'outlined'}
          loading={word === 'Collecting' && startCollecting.pending}
          onClick={() => (word === 'Collecting' ? startCollecting.run() : openStep(word))}
        >
          {labelOf(STEP_KINDS, word)}
        </Button>
      ))}
      {isSanctioned(file.status) && (
        <Button onClick={() => openStep('Sanctioned')}>{t`Add or correct the terms`}</Button>
      )}
      {!isDropped(file.status) && (
        <Button onClick={() => openStep(firstChoice)}>
          <Trans>Record another step</Trans>
        </Button>
      )}
      {shared.data && isRevisable(file.status) && (
        <Button onClick={() => setIsRevising(true)}>{t`Change the amount or report`}</Button>
      )}
      {isRevising && <ReviseDialog file={file} onClose={() => setIsRevising(false)} />}
      {dialog && (
        <StepDialog word={dialog} item={item} file={file} onClose={() => setDialog(undefined)} />
      )}
    </Stack>
  );
}

/** Where a file stands, with one filled button for what usually comes next. */
export function StagePanel(review: ReviewedFile) {
  return (
    <Panel>
      <Stack spacing={2}>
        <StageTrack file={review.file} />
        {!review.file.replacedBy && <Actions {...review} />}
      </Stack>
    </Panel>
  );
}
