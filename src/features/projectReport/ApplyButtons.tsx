import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import TrendingUpOutlined from '@mui/icons-material/TrendingUpOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useUnitOwner } from '@/session/useUnit';
import { ConfirmDialog } from '@/shared/ui/dialogs/ConfirmDialog';
import { INVESTMENT_DRAFT, LOAN_DRAFT } from '@/widgets/requestForm/requestDraft';
import type { ReportActions } from './useReportActions';

const CHOICES = [
  {
    kind: LOAN_DRAFT,
    replaceTitle: 'Replace your loan draft?',
    label: 'Apply for a loan with this report',
    Icon: AccountBalanceOutlined,
  },
  {
    kind: INVESTMENT_DRAFT,
    replaceTitle: 'Replace your investment draft?',
    label: 'Ask for investment with this report',
    Icon: TrendingUpOutlined,
  },
];

/** Each opens a request filled in from the report, after asking if that would replace a draft. */
export function ApplyButtons({ actions }: { actions: ReportActions }) {
  const owner = useUnitOwner();
  const [replacing, setReplacing] = useState<(typeof CHOICES)[number]>();
  return (
    <>
      {CHOICES.map((choice) => (
        <Button
          key={choice.kind.createPath}
          variant="outlined"
          startIcon={<choice.Icon />}
          disabled={actions.pending}
          onClick={() =>
            choice.kind.draft.read(owner) ? setReplacing(choice) : actions.apply(choice.kind)
          }
        >
          {choice.label}
        </Button>
      ))}
      {replacing && (
        <ConfirmDialog
          title={replacing.replaceTitle}
          confirmLabel="Replace"
          onConfirm={() => actions.apply(replacing.kind)}
          onClose={() => setReplacing(undefined)}
        >
          You have a request that is not yet submitted. This report’s details and costs will replace
          its own. The rest, such as a pitch video, stays.
        </ConfirmDialog>
      )}
    </>
  );
}
