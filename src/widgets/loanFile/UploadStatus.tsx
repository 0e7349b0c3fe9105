import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button, LinearProgress } from '@mui/material';
import type { usePaperUpload } from './usePaperUpload';

interface Props {
  upload: ReturnType<typeof usePaperUpload>;
  label: string;
}

/** How far a paper's upload has come, or why it failed. */
export function UploadStatus({ upload, label }: Props) {
  return (
    <>
      {upload.pending && (
        <LinearProgress
          variant="determinate"
          value={upload.percent}
          aria-label={t`Uploading ${{ name: label }}`}
        />
      )}
      {upload.failure && (
        <Alert
          severity="error"
          action={
            upload.retry && (
              <Button size="small" color="inherit" onClick={upload.retry}>
                <Trans>Retry</Trans>
              </Button>
            )
          }
        >
          <Trans>Not uploaded.</Trans> {upload.failure.message}
        </Alert>
      )}
    </>
  );
}
