import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, LinearProgress, Stack, Typography } from '@mui/material';
import { FileDrop, type FileDropProps } from '@/shared/form/FileDrop';
import { useBlockSubmit } from '@/shared/form/formStatus';
import { useField } from '@/shared/form/useField';
import { FileCard } from './FileCard';
import { StoredFile } from './StoredFile';
import { useUpload } from './useUpload';

interface Props extends Omit<FileDropProps, 'maxFiles'> {
  /** A label that distinguishes this file's Delete button from others. */
  deleteLabel: string;
}

/** A form field for one file, which uploads as soon as it is chosen. Its value is the address. */
export function UploadInput({ deleteLabel, ...props }: Props) {
  const { value, error, inputRef, onChange } = useField<string>(props.name);
  const { upload, start, cancel } = useUpload(({ address }) => onChange(address));
  // A failed upload also blocks submit, so nobody submits believing that the file is attached.
  useBlockSubmit(upload !== undefined);

  if (upload) {
    const { file, percent, failure } = upload;
    const detail = failure ? (
      <Typography role="alert" variant="body2" color="error">
        <Trans>Not uploaded.</Trans> {failure.message}
      </Typography>
    ) : (
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
        <LinearProgress
          variant="determinate"
          value={percent}
          aria-label={t`Uploading ${{ name: file.name }}`}
          sx={{ flex: 1 }}
        />
        <Typography variant="body2" color="textSecondary">
          {percent}%
        </Typography>
      </Stack>
    );
    return (
      <FileCard name={file.name} detail={detail}>
        {failure && (
          <Button size="small" variant="outlined" onClick={() => start(file)}>
            <Trans>Retry</Trans>
          </Button>
        )}
        <Button size="small" onClick={cancel}>
          <Trans>Cancel</Trans>
        </Button>
      </FileCard>
    );
  }

  if (value) {
    return (
      <StoredFile address={value}>
        <Button size="small" color="error" aria-label={deleteLabel} onClick={() => onChange('')}>
          <Trans>Delete</Trans>
        </Button>
      </StoredFile>
    );
  }

  return (
    <FileDrop
      {...props}
      maxFiles={1}
      error={error}
      buttonRef={inputRef}
      onFiles={([file]) => start(file)}
    />
  );
}
