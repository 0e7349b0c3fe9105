import { t } from '@lingui/core/macro';
import { WorkStatus } from '@/domain/work';
import { isDecided } from '@/resources/work/transitions';
import { workTitle, type WorkItem } from '@/resources/work/workItem';
import { hasApplicant } from '@/resources/work/workKinds';
import { describeStatus } from '@/resources/work/workStatus';
import { askUser } from '@/shared/ui/dialogs/ChoiceDialog';

/**
 * Asks for confirmation if a status change would undo an approval or rejection or, with
 * `awaitsDecision`, skip one. Resolves with true to proceed.
 */
export async function confirmStatusChange(
  items: WorkItem[],
  status: string,
  awaitsDecision: boolean,
): Promise<boolean> {
  const describe = (item: WorkItem) => `${workTitle(item)} (${describeStatus(item).label})`;
  const isClosing = status === WorkStatus.closed;
  const affected = items.filter((item) =>
    isClosing ? awaitsDecision && item.status !== WorkStatus.closed : isDecided(item),
  );
  if (affected.length === 0) return true;

  const question = isClosing
    ? {
        title: t`Close without a decision?`,
        text: t`What is listed here will be neither approved nor rejected, and nobody will be told of a decision.`,
        label: t`Close without deciding`,
      }
    : {
        title: t`Undo the decision?`,
        text: affected.some(hasApplicant)
          ? t`The decision listed here will no longer stand. The applicant will be told that the request is under review again.`
          : t`Each decision listed here will no longer stand, and will have to be made again.`,
        label: t`Undo and reopen`,
      };
  const choices = [{ value: true, label: question.label, destructive: true }];
  return (await askUser({ ...question, items: affected.map(describe), choices })) ?? false;
}
