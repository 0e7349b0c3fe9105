import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button, LinearProgress } from '@mui/material';
import type { MouseEvent } from 'react';
import { Stage } from '@/domain/shortlist';
import {
  isShortlisted,
  leadingEntry,
  SHORTLIST_STAGES,
  stageOfEntry,
  toStage,
} from '@/resources/work/shortlist';
import { setStage, type ShortlistTarget } from '@/resources/work/shortlistSlice';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';
import { DrawerActions } from '@/shared/ui/layout/DetailDrawer';
import { ChoiceChips } from '@/shared/ui/pickers/ChoiceChips';

/** A shortlisted request's stages, and the Shortlist and Pass buttons at the foot of its drawer. */
export function StagePicker({ target }: { target: ShortlistTarget }) {
  const dispatch = useAppDispatch();
  const entry = leadingEntry(target.entries);
  const stage = stageOfEntry(entry);
  const isPassed = stage === Stage.passed;
  const isListed = isShortlisted(stage);
  const { run, pending } = useAction((next: Stage) =>
    dispatch(setStage({ ...target, stage: next })),
  );

  // Each button turns into its opposite, so the second half of a double click would undo the first.
  const moveTo = (next: Stage) => (click: MouseEvent) => {
    if (click.detail < 2) run(next);
  };

  return (
    <>
      {isListed && (
        <ChoiceChips
          label={t`Stage`}
          options={SHORTLIST_STAGES}
          value={stage}
          onChange={(next) => next !== stage && run(toStage(next))}
        />
      )}
      {isPassed && (
        <Alert severity="info" role="note">
          <Trans>This request is now listed only under Passed.</Trans>
        </Alert>
      )}
      <DrawerActions>
        <Button
          variant="outlined"
          onClick={moveTo(isPassed ? toStage(entry?.summary) : Stage.passed)}
        >
          {isPassed ? t`Undo pass` : t({ message: 'Pass', context: 'decline to invest' })}
        </Button>
        <Button variant="outlined" onClick={moveTo(isListed ? Stage.undecided : Stage.shortlisted)}>
          {isListed ? t`Take off the shortlist` : t`Add to shortlist`}
        </Button>
        {/* The buttons are not disabled meanwhile, since that would take the focus from them. */}
        {pending && (
          <LinearProgress
            aria-label={t`Saving…`}
            sx={{ position: 'absolute', inset: 'auto 0 0' }}
          />
        )}
      </DrawerActions>
    </>
  );
}
