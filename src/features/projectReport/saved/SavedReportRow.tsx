import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import ContentCopyOutlined from '@mui/icons-material/ContentCopyOutlined';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Box, Button, IconButton, Stack, Tooltip, Typography } from '@mui/material';
import { useState } from 'react';
import { formatDateTime } from '@/domain/dates';
import type { PlanFile } from '@/domain/projectReport/planFile';
import type { SavedReport } from '@/resources/report/savedReport';
import { deleteReport } from '@/resources/report/savedReportThunks';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';
import { DeleteDialog } from '@/shared/ui/dialogs/DeleteDialog';
import { useReportFiles } from '@/widgets/report/useReportFiles';
import { SaveReportDialog } from './SaveReportDialog';

interface Props {
  report: SavedReport;
  onOpen: (file: PlanFile, name: string) => Promise<unknown>;
}

export function SavedReportRow({ report, onOpen }: Props) {
  const { name, plan, pdf } = report;
  const dispatch = useAppDispatch();
  const { fetchPart, fetchPlan } = useReportFiles();
  const [asking, setAsking] = useState<'copy' | 'delete'>();
  const open = useAction(async () => onOpen(await fetchPlan(report), name));
  const stopAsking = () => setAsking(undefined);
  return (
    <Stack
      component="li"
      direction="row"
      sx={{ py: 1, gap: 0.5, alignItems: 'center', borderTop: 1, borderColor: 'divider' }}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle1" component="p">
          {name}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {[formatDateTime(plan.uploadedDate), plan.uploadedBy].filter(Boolean).join(' · ')}
        </Typography>
        {!pdf && (
          <Typography
            variant="body2"
            color="warning"
          >{t`Its PDF was not saved. Open it and save it again.`}</Typography>
        )}
        {open.failure && (
          <Typography role="alert" variant="body2" color="error">
            {open.failure.message}
          </Typography>
        )}
      </Box>
      <Button
        size="small"
        variant="outlined"
        loading={open.pending}
        aria-label={t`Open ${name}`}
        onClick={() => open.run()}
      >
        <Trans context="a file">Open</Trans>
      </Button>
      <Tooltip title={t`Make a copy`}>
        <IconButton aria-label={t`Copy ${name}`} onClick={() => setAsking('copy')}>
          <ContentCopyOutlined fontSize="small" />
        </IconButton>
      </Tooltip>
      <Tooltip title={t`Delete`}>
        <IconButton aria-label={t`Delete ${name}`} onClick={() => setAsking('delete')}>
          <DeleteOutlined fontSize="small" />
        </IconButton>
      </Tooltip>
      {asking === 'copy' && (
        <SaveReportDialog
          name={t`Copy of ${name}`}
          getPlan={() => fetchPart(plan)}
          getPdf={pdf && (() => fetchPart(pdf))}
          onClose={stopAsking}
        />
      )}
      {asking === 'delete' && (
        <DeleteDialog onDelete={() => dispatch(deleteReport(report)).unwrap()} onClose={stopAsking}>
          {t`“${name}” will be deleted for everyone.`}{' '}
          {t`A request that it was attached to keeps its copy.`}
        </DeleteDialog>
      )}
    </Stack>
  );
}
