import { Chip } from '@mui/material';
import { translate } from '@/domain/i18n';
import { LOAN_STAGES, type LoanStage } from '@/domain/loanFile/progress';
import { describeOutcome, type Outcome } from '@/resources/workorder/outcome';

/** A file's stage or, until it has one, the decision on its request. */
export function describeStage(stage: LoanStage, outcome: Outcome) {
  const { label, color } = LOAN_STAGES[stage];
  const showsOutcome = stage === 'received' || outcome === 'rejected' || outcome === 'closed';
  return showsOutcome ? describeOutcome(outcome) : { label: translate(label), color };
}

export function StageChip({ stage, outcome }: { stage: LoanStage; outcome: Outcome }) {
  return <Chip component="span" {...describeStage(stage, outcome)} />;
}
