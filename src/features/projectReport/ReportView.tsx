import { Trans } from '@lingui/react/macro';
import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Button, Divider, Paper, Stack, Typography } from '@mui/material';
import { useRef } from 'react';
import { ActionProgress } from './ActionProgress';
import { ApplyButtons } from './ApplyButtons';
import { ReportFrame } from './ReportFrame';
import { useReportActions, type Report } from './useReportActions';

interface Props {
  report: Report;
  onEdit: () => void;
  onDownloaded: (pdf: File) => void;
}

/** A generated report, and everything that can be done with it. */
export function ReportView({ report, onEdit, onDownloaded }: Props) {
  const actions = useReportActions(report);
  const frame = useRef<HTMLIFrameElement>(null);

  return (
    <Stack
      direction={{ lg: 'row-reverse' }}
      sx={{ gap: 3, justifyContent: 'flex-end', alignItems: { lg: 'flex-start' } }}
    >
      <Stack component={Paper} spacing={1.5} sx={{ p: 2.5, flex: { lg: '1 0 320px' } }}>
        <Typography variant="h2">
          <Trans>Your report is ready</Trans>
        </Typography>
        <Typography color="textSecondary">
          <Trans>Read it through, then sign the last page.</Trans>
        </Typography>
        <Button
          variant="contained"
          startIcon={<DownloadOutlined />}
          disabled={actions.pending}
          onClick={() => actions.download(onDownloaded)}
        >
          <Trans>Download DPR</Trans>
        </Button>
        <Stack direction="row" spacing={1.5} sx={{ '& > *': { flex: 1 } }}>
          <Button
            variant="outlined"
            startIcon={<PrintOutlined />}
            onClick={() => frame.current?.contentWindow?.print()}
          >
            <Trans>Print</Trans>
          </Button>
          <Button
            variant="outlined"
            startIcon={<EditOutlined />}
            disabled={actions.pending}
            onClick={onEdit}
          >
            <Trans>Edit details</Trans>
          </Button>
        </Stack>
        <Typography variant="caption" color="textSecondary">
          <Trans>For a PDF whose text can be selected, choose Print and then Save as PDF.</Trans>
        </Typography>
        <Divider />
        <Typography color="textSecondary">
          <Trans>Or go straight on. The request opens filled in, with this report attached.</Trans>
        </Typography>
        <ApplyButtons actions={actions} />
        <ActionProgress actions={actions} />
      </Stack>
      <ReportFrame ref={frame} html={report.html} />
    </Stack>
  );
}
