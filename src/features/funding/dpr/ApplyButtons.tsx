import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import TrendingUpOutlined from '@mui/icons-material/TrendingUpOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useUnitOwner } from '@/session/useUnit';
import { ConfirmDialog } from '@/shared/ui/ConfirmDialog';
import { INVESTMENT } from '../investment/investmentKind';
import { LOAN } from '../loan/loanKind';
import type { Application, ReportActions } from './useReportActions';

const CHOICES = [
  { kind: LOAN, label: 'Apply for a loan with this report', Icon: AccountBalanceOutlined },
  { kind: INVESTMENT, label: 'Ask for investment with this report', Icon: TrendingUpOutlined },
];

/** Each opens a request filled in from the report, after asking if that would replace a draft. */
export function ApplyButtons({ actions }: { actions: ReportActions }) {
  const owner = useUnitOwner();
  const [replacing, setReplacing] = useState<Application>();
  return (
    <>
      {CHOICES.map(({ kind, label, Icon }) => (
        <Button
          key={kind.name}
          variant="outlined"
          startIcon={<Icon />}
          disabled={actions.pending}
          onClick={() => (kind.draft.read(owner) ? setReplacing(kind) : actions.apply(kind))}
        >
          {label}
        </Button>
      ))}
      {replacing && (
        <ConfirmDialog
          title={`Replace your ${replacing.name.toLowerCase()} draft?`}
          confirmLabel="Replace"
          onConfirm={() => actions.apply(replacing)}
          onClose={() => setReplacing(undefined)}
        >
          You have a request that is not yet submitted. This report’s details and costs will replace
          its own. The rest, such as a pitch video, stays.
        </ConfirmDialog>
      )}
    </>
  );
}
