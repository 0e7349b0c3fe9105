import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import HistoryOutlined from '@mui/icons-material/HistoryOutlined';
import { Button, Paper, Typography } from '@mui/material';
import { useState } from 'react';
import { formatDate } from '@/domain/dates';
import { useUnitOwner } from '@/session/useUnit';
import { restoreValues } from '@/shared/form/wizard/draft';
import { ConfirmDialog } from '@/shared/ui/dialogs/ConfirmDialog';
import type { TypedReport } from './reportForm';
import { lastReport, reportDraft } from './reportStorage';
import { BLANK_REPORT } from './typedReport';

export function LastReportOffer({ onStart }: { onStart: (values: TypedReport) => void }) {
  const owner = useUnitOwner();
  const [last, setLast] = useState(() => lastReport.read(owner));
  const [asking, setAsking] = useState<'replace' | 'forget'>();
  if (!last) return null;

  const values = restoreValues(BLANK_REPORT, last.values);
  const start = () => onStart(values);
  const stopAsking = () => setAsking(undefined);

  function forget() {
    lastReport.remove(owner);
    setLast(undefined);
  }

  return (
    <Paper sx={{ px: 2, py: 1, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <HistoryOutlined fontSize="small" color="action" />
      <Typography color="textSecondary" sx={{ flex: '1 1 240px' }}>
        <Trans>
          This device remembers your report of {ph({ generatedAt: formatDate(last.generatedAt) })}{' '}
          for {ph({ name: values.business.name })}.
        </Trans>
      </Typography>
      <Button
        size="small"
        onClick={() => (reportDraft.read(owner) ? setAsking('replace') : start())}
      >
        <Trans>Start from my last report</Trans>
      </Button>
      <Button size="small" color="inherit" onClick={() => setAsking('forget')}>
        <Trans>Forget</Trans>
      </Button>
      {asking === 'replace' && (
        <ConfirmDialog
          title={t`Replace this draft?`}
          confirmLabel={t`Replace`}
          onConfirm={start}
          onClose={stopAsking}
        >
          <Trans>The details of your last report will take the place of what you have typed.</Trans>
        </ConfirmDialog>
      )}
      {asking === 'forget' && (
        <ConfirmDialog
          title={t`Forget your last report?`}
          confirmLabel={t`Forget it`}
          destructive
          onConfirm={forget}
          onClose={stopAsking}
        >
          <Trans>
            Its details will be removed from this device. A PDF that you downloaded stays.
          </Trans>
        </ConfirmDialog>
      )}
    </Paper>
  );
}
