import { ph } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, AlertTitle, Button, Stack } from '@mui/material';
import { ActionProgress } from './ActionProgress';
import { ApplyButtons } from './ApplyButtons';
import { tooLargeToAttach, useReportActions, type Report } from './useReportActions';

/** Shown above the reset wizard, so that the report just downloaded can still be used. */
export function DownloadedNotice({ report, pdf }: { report: Report; pdf: File }) {
  const actions = useReportActions(report);
  const refusal = tooLargeToAttach(pdf);
  return (
    <Alert severity="success" sx={{ '& .MuiAlert-message': { flex: 1 } }}>
      <AlertTitle>
        <Trans>Downloaded {ph({ name: pdf.name })}</Trans>
      </AlertTitle>
      <Stack spacing={1.5}>
        {refusal && <div>{refusal}</div>}
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
          {!refusal && <ApplyButtons actions={actions} />}
          <Button disabled={actions.pending} onClick={() => actions.download()}>
            <Trans>Download again</Trans>
          </Button>
        </Stack>
        <ActionProgress actions={actions} />
      </Stack>
    </Alert>
  );
}
