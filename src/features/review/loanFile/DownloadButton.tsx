import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { itemLabel, REPORT_ITEM, type ChecklistItem } from '@/domain/loanFile/checklist';
import { downloadLoanFile, papersForBank } from '@/resources/loanFile/downloadLoanFile';
import type { LoanRequest } from '@/resources/loanFile/filePart';
import type { LoanPaper } from '@/resources/loanFile/sharedFile';
import { useAppDispatch } from '@/shared/store/hooks';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import { askUser } from '@/shared/ui/dialogs/ChoiceDialog';

interface Props {
  request: LoanRequest;
  checklist: ChecklistItem<LoanPaper>[];
}

/** Downloads the zip for the bank, after naming any papers that have come but would be left out. */
export function DownloadButton({ request, checklist }: Props) {
  const dispatch = useAppDispatch();
  const unchecked = checklist.filter(({ name, state }) => state === 'sent' && name !== REPORT_ITEM);

  async function download() {
    const mayGoOn =
      unchecked.length === 0 ||
      (await askUser({
        title: t`Download without these?`,
        text: t`They have been sent, but not accepted yet.`,
        items: unchecked.map(({ name }) => itemLabel(name)),
        choices: [{ value: true, label: t`Download the file` }],
      }));
    if (mayGoOn) await dispatch(downloadLoanFile({ request, checklist }));
  }

  return (
    <ActionButton
      size="small"
      variant="outlined"
      startIcon={<DownloadOutlined />}
      disabled={papersForBank(checklist).length === 0}
      onClick={download}
    >
      <Trans>Download the file</Trans>
    </ActionButton>
  );
}
