import { t } from '@lingui/core/macro';
import { Chip } from '@mui/material';
import { Stage } from '@/domain/shortlist';
import { isShortlisted, STAGES } from '@/resources/work/shortlist';
import { labelOf } from '@/shared/ui/pickers/option';
import type { Opportunity } from '@/widgets/opportunities/opportunity';

/** A request's stage or, until it has one, whether it is new. */
export function OpportunityChip({ request: { stage, isNew } }: { request: Opportunity }) {
  if (stage !== Stage.undecided) {
    return (
      <Chip label={labelOf(STAGES, stage)} color={isShortlisted(stage) ? 'success' : 'default'} />
    );
  }
  return isNew && <Chip label={t({ message: 'New', context: 'request' })} color="info" />;
}
