import AttachFile from '@mui/icons-material/AttachFile';
import { FileButton } from '@/shared/ui/buttons/FileButton';

interface Props {
  /** Says what the files will be attached to. */
  label: string;
  onFiles: (files: File[]) => void;
}

/** Picks files where a whole `FileDrop` would take too much room. */
export function AttachButton({ label, onFiles }: Props) {
  return (
    <FileButton
      size="small"
      startIcon={<AttachFile />}
      multiple
      inputLabel={label}
      onFiles={onFiles}
    >
      {label}
    </FileButton>
  );
}
