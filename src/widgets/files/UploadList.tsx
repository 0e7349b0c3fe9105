import { Button, FormHelperText, LinearProgress, Stack, Typography } from '@mui/material';
import { formatBytes } from '@/domain/files';
import type { Upload, Uploads } from '@/resources/document/useUploads';
import { FileCard } from './FileCard';

function UploadState({ upload: { file, state, percent, reason } }: { upload: Upload }) {
  if (state === 'failed') {
    return (
      <Typography role="alert" variant="body2" color="error">
        {file.name} was not uploaded. {reason}
      </Typography>
    );
  }
  const words = {
    chosen: formatBytes(file.size),
    waiting: 'Waiting',
    sending: `${percent}%`,
    done: 'Uploaded',
  };
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      {state === 'sending' && (
        <LinearProgress
          variant="determinate"
          value={percent}
          aria-label={`Uploading ${file.name}`}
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
          {done.length} of {started.length} uploaded
        </Typography>
      )}
      {files.map((upload) => (
        <FileCard key={upload.id} name={upload.file.name} detail={<UploadState upload={upload} />}>
          {upload.state === 'failed' && (
            <Button
              size="small"
              variant="outlined"
              aria-label={`Retry ${upload.file.name}`}
              onClick={() => retry(upload)}
            >
              Retry
            </Button>
          )}
          {upload.state !== 'sending' && upload.state !== 'done' && (
            <Button
              size="small"
              aria-label={`Remove ${upload.file.name}`}
              onClick={() => remove(upload)}
            >
              Remove
            </Button>
          )}
        </FileCard>
      ))}
    </Stack>
  );
}
