import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box, Button, FormHelperText, Typography } from '@mui/material';
import { useId, useState, type Ref } from 'react';
import { useDropzone, type Accept } from 'react-dropzone';
import { formatBytes, validateFiles, type FileLimits } from '@/domain/files';
import { LIMITS } from '@/domain/limits';

export interface FileDropProps extends FileLimits {
  name: string;
  label: string;
  /** The kinds of file to take, with words for them such as "a video". Any kind if left out. */
  kinds?: { accept: Accept; description: string };
}

interface Props extends FileDropProps {
  error?: string;
  /** Lets the form move focus here when the field is at fault. */
  buttonRef?: Ref<HTMLButtonElement>;
  onFiles: (files: [File, ...File[]]) => void;
}

/** Takes chosen or dropped files, and refuses those past a limit before anything is sent. */
export function FileDrop(props: Props) {
  const { name, label, kinds, error, buttonRef, onFiles } = props;
  const { maxBytes = LIMITS.fileBytes, maxFiles = LIMITS.filesAtOnce } = props;
  const [refusal, setRefusal] = useState<string>();
  const messageId = useId();
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    accept: kinds?.accept,
    noKeyboard: true,
    noClick: true,
    onDrop(files, [rejected]) {
      const reason = rejected
        ? `${rejected.file.name} is not ${kinds?.description ?? 'a file'}.`
        : validateFiles(files, { maxBytes, maxFiles });
      setRefusal(reason);
      const [first, ...rest] = files;
      if (first && !reason) onFiles([first, ...rest]);
    },
  });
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
          {maxFiles > 1 ? 'Choose files' : `Choose ${label.toLowerCase()}`}
        </Button>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
          or drop {maxFiles > 1 ? 'them' : 'it'} here · up to {formatBytes(maxBytes)}
          {maxFiles > 1 && ' each'}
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
