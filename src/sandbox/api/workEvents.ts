import type { WorkItem } from '@/resources/work/workItem';
import { PROFILE, WORK } from '../records';
import type { World } from '../world';
import { notify } from './notifications';
import { WORKLINE } from './worklines';

const DECISIONS: Partial<Record<string, string>> = { APPROVED: 'approved', REJECTED: 'rejected' };

const REQUEST_NAMES: Partial<Record<string, string>> = {
  LOANREQ: 'Loan request',
  INVESTMENTREQ: 'Investment request',
};

function rejectionReason({ db }: World, workId: string): string {
  const lines = db.find(WORKLINE, { where: { workId } });
  return lines.find(({ comment }) => comment?.startsWith('Reason: '))?.comment ?? '';
}

/** Sends the notifications that a change to a work item calls for, dated `createdDate` or now. */
export function announceChange(
  world: World,
  before: WorkItem | undefined,
  item: WorkItem,
  overrides: { createdDate?: string; status?: string } = {},
): void {
  const { db } = world;
  const { identifier, title, type, clientOrg, chosenAction, username, workflowName } = item;
  const request = REQUEST_NAMES[type ?? ''];

  const decision = chosenAction !== before?.chosenAction && DECISIONS[chosenAction ?? ''];
  if (decision && request && clientOrg) {
    const reason = decision === 'rejected' ? rejectionReason(world, identifier) : '';
    notify(world, clientOrg, {
      notifName: `${request} ${decision}`,
      notifDetail: `Your ${request.toLowerCase()} was ${decision}. ${reason}`.trim(),
      workflowName,
      ...overrides,
    });
  }

  if (username && username !== before?.username) {
    const theirUnits = db.viewersOf(PROFILE, username);
    const unit = db.viewersOf(WORK, identifier).find((ouid) => theirUnits.includes(ouid));
    if (!unit) return;
    notify(world, unit, {
      notifName: `Assigned to ${item.userDisplayName || username}`,
      notifDetail: title,
      dueDate: item.dueDate,
      workflowName,
      ...overrides,
    });
  }
}
