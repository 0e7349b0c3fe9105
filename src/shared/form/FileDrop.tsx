import { t } from '@lingui/core/macro';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box, Button, FormHelperText, Typography } from '@mui/material';
import { useId, useState, type Ref } from 'react';
import { useDropzone } from 'react-dropzone';
import { formatBytes, validateFiles, type FileLimits } from '@/domain/files';
import { LIMITS } from '@/domain/limits';

export interface FileDropProps extends FileLimits {
  name: string;
  label: string;
  /** The text of its button. */
  chooseLabel: string;
  /** Takes only videos. */
  videosOnly?: boolean;
}

interface Props extends FileDropProps {
  error?: string;
  /** Lets the form move focus here when the field has a validation error. */
  buttonRef?: Ref<HTMLButtonElement>;
  onFiles: (files: [File, ...File[]]) => void;
}

/** Takes chosen or dropped files, and refuses those past a limit before anything is sent. */
export function FileDrop(props: Props) {
  const { name, label, chooseLabel, videosOnly, error, buttonRef, onFiles } = props;
  const { maxBytes = LIMITS.fileBytes, maxFiles = LIMITS.filesAtOnce } = props;
  const [refusal, setRefusal] = useState<string>();
  const messageId = useId();
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    accept: videosOnly ? { 'video/*': ['.mp4', '.webm', '.mov'] } : undefined,
    noKeyboard: true,
    noClick: true,
    onDrop(files, [rejected]) {
      const reason = rejected
        ? t`${rejected.file.name} is not a video.`
        : validateFiles(files, { maxBytes, maxFiles });
      setRefusal(reason);
      const [first, ...rest] = files;
      if (first && !reason) onFiles([first, ...rest]);
    },
  });
  const limit = formatBytes(maxBytes);
  const message = refusal ?? error;
  const borderColor = message ? 'error.main' : 'text.disabled';

  return (
    <div>
      <Box
        {...getRootProps()}
        sx={{
          p: 3,
          textAlign: 'center',
          border: '1px dashed',
          borderRadius: 1.25,
          borderColor: isDragActive ? 'primary.main' : borderColor,
          bgcolor: isDragActive ? 'action.selected' : 'background.default',
        }}
      >
        <input {...getInputProps({ name, multiple: maxFiles > 1, 'aria-label': label })} />
        <Button
          ref={buttonRef}
          variant="outlined"
          startIcon={<UploadFileOutlined />}
          aria-describedby={message && messageId}
          onClick={open}
        >
          {chooseLabel}
        </Button>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
          {maxFiles > 1
            ? t`or drop them here · up to ${limit} each`
            : t`or drop it here · up to ${limit}`}
        </Typography>
      </Box>
      {message && (
        <FormHelperText id={messageId} role="alert" error>
          {message}
        </FormHelperText>
      )}
    </div>
  );
}
