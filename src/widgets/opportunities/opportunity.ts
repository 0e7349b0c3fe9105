import { WorkStatus } from '@/domain/work';
import { Stage } from '@/domain/shortlist';
import { isShortlisted } from '@/resources/work/shortlist';
import type { WorkItem } from '@/resources/work/workItem';
import { outcomeOf } from '@/resources/workorder/outcome';

/** An investment request, as one investor sees it. */
export type Opportunity = WorkItem & {
  stage: Stage;
  isNew: boolean;
  /** True for a stand-in, made from a shortlist entry whose request is no longer listed. */
  isGone?: boolean;
};

/** The query parameter that names a view. Without it, the view is `all`. */
export const VIEW_PARAM = 'show';

const isOnOffer = (request: Opportunity) =>
  !request.isGone &&
  request.stage !== Stage.passed &&
  (request.status !== WorkStatus.closed || outcomeOf(request) === 'approved');

/** Which requests each view has. A rejected one stays on the shortlist, where its notes are. */
export const VIEWS = {
  all: isOnOffer,
  new: (request: Opportunity) => request.isNew && isOnOffer(request),
  shortlist: ({ stage }: Opportunity) => isShortlisted(stage),
  passed: ({ stage }: Opportunity) => stage === Stage.passed,
};

export type View = keyof typeof VIEWS;
