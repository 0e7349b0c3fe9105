import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import TrendingUpOutlined from '@mui/icons-material/TrendingUpOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { translate } from '@/domain/i18n';
import { useUnitOwner } from '@/session/useUnit';
import { ConfirmDialog } from '@/shared/ui/dialogs/ConfirmDialog';
import { INVESTMENT_DRAFT, LOAN_DRAFT } from '@/widgets/requestForm/requestDraft';
import type { ReportActions } from './useReportActions';

const CHOICES = [
  {
    kind: LOAN_DRAFT,
    replaceTitle: msg`Replace your loan draft?`,
    label: msg`Apply for a loan with this report`,
    Icon: AccountBalanceOutlined,
  },
  {
    kind: INVESTMENT_DRAFT,
    replaceTitle: msg`Replace your investment draft?`,
    label: msg`Ask for investment with this report`,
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
          disabled={actions.task.pending}
          onClick={() =>
            choice.kind.draft.read(owner) ? setReplacing(choice) : actions.apply(choice.kind)
          }
        >
          {translate(choice.label)}
        </Button>
      ))}
      {replacing && (
        <ConfirmDialog
          title={translate(replacing.replaceTitle)}
          confirmLabel={t`Replace`}
          onConfirm={() => actions.apply(replacing.kind)}
          onClose={() => setReplacing(undefined)}
        >
          <Trans>
            You have a request that is not yet submitted. This report’s details and costs will
            replace its own. The rest, such as a pitch video, stays.
          </Trans>
        </ConfirmDialog>
      )}
    </>
  );
}
