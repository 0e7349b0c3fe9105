import { t } from '@lingui/core/macro';
import type { FileEvent } from '@/domain/loanFile/events';
import { recordStep, tellApplicant } from '@/resources/loanFile/reviewThunks';
import type { WorkItem } from '@/resources/work/workItem';
import { useAppDispatch } from '@/shared/store/hooks';
import { toastShown } from '@/shared/store/toasts';

/** Records an event for reviewers, and then tells the applicant. It rejects only if the first fails. */
export function useRecordStep() {
  const dispatch = useAppDispatch();
  return async (item: WorkItem, event: FileEvent, followUp?: string) => {
    const saved = await dispatch(recordStep({ item, event, followUp })).unwrap();
    const told = await dispatch(tellApplicant(saved));
    if (!tellApplicant.fulfilled.match(told)) return;
    const message = told.payload
      ? t`Recorded, and shown to the applicant`
      : t`Recorded. The applicant will not see it in the app`;
    dispatch(toastShown({ severity: 'success', message }));
  };
}
