import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { formatCalendarDate } from '@/domain/dates';
import type { Step } from '@/domain/loanFile/events';
import type { ReviewedFile } from '@/resources/loanFile/useReviewedFile';
import { ConfirmDialog } from '@/shared/ui/dialogs/ConfirmDialog';
import { describeStep } from '@/widgets/loanFile/describeEvent';
import { useRecordStep } from './useRecordStep';

type Props = Pick<ReviewedFile, 'item' | 'file'> & { step: Step; onClose: () => void };

export function UndoDialog({ item, file, step, onClose }: Props) {
  // As they were when this opened, so that trying again cannot undo two equal steps.
  const [seen] = useState(file.steps);
  const record = useRecordStep();
  const described = `${describeStep(step)}, ${formatCalendarDate(step.date)}`;
  return (
    <ConfirmDialog
      title={t`Undo this step?`}
      confirmLabel={t`Undo this step`}
      cancelLabel={t`Keep it`}
      onConfirm={() => record({ item, seen, event: { kind: 'undo', step } })}
      onClose={onClose}
    >
      {t`“${{ step: described }}” will no longer count. It stays in the timeline, struck out.`}
    </ConfirmDialog>
  );
}
