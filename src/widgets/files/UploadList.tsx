import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, FormHelperText, LinearProgress, Stack, Typography } from '@mui/material';
import { formatBytes } from '@/domain/files';
import type { Upload, Uploads } from '@/resources/document/useUploads';
import { FileCard } from './FileCard';

function UploadState({ upload: { file, state, percent, reason } }: { upload: Upload }) {
  if (state === 'failed') {
    return (
      <Typography role="alert" variant="body2" color="error">
        <Trans>
          {ph({ name: file.name })} was not uploaded. {reason}
        </Trans>
      </Typography>
    );
  }
  const words = {
    chosen: formatBytes(file.size),
    waiting: t`Waiting`,
    sending: `${percent}%`,
    done: t`Uploaded`,
  };
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      {state === 'sending' && (
        <LinearProgress
          variant="determinate"
          value={percent}
          aria-label={t`Uploading ${{ name: file.name }}`}
          sx={{ flex: 1 }}
        />
      )}
      <Typography variant="body2" color={state === 'done' ? 'success' : 'textSecondary'}>
        {words[state]}
      </Typography>
    </Stack>
  );
}

/** The files of `useUploads`, with how many of them have arrived. */
export function UploadList({ uploads }: { uploads: Uploads }) {
  const { files, refusal, retry, remove } = uploads;
  const started = files.filter(({ state }) => state !== 'chosen');
  const done = started.filter(({ state }) => state === 'done');
  if (files.length === 0 && !refusal) return null;

  return (
    <Stack spacing={1}>
      {refusal && (
        <FormHelperText role="alert" error>
          {refusal}
        </FormHelperText>
      )}
      {started.length > 0 && (
        <Typography role="status" variant="body2" color="textSecondary">
          {t`${{ done: done.length }} of ${{ total: started.length }} uploaded`}
        </Typography>
      )}
      {files.map((upload) => (
        <FileCard key={upload.id} name={upload.file.name} detail={<UploadState upload={upload} />}>
          {upload.state === 'failed' && (
            <Button
              size="small"
              variant="outlined"
              aria-label={t`Retry ${{ name: upload.file.name }}`}
              onClick={() => retry(upload)}
            >
              <Trans>Retry</Trans>
            </Button>
          )}
          {upload.state !== 'sending' && upload.state !== 'done' && (
            <Button
              size="small"
              aria-label={t`Remove ${{ name: upload.file.name }}`}
              onClick={() => remove(upload)}
            >
              <Trans>Remove</Trans>
            </Button>
          )}
        </FileCard>
      ))}
    </Stack>
  );
}
