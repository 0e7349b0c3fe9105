import AttachFile from '@mui/icons-material/AttachFile';
import { Button } from '@mui/material';
import { useRef } from 'react';

interface Props {
  /** Says what the files will be attached to. */
  label: string;
  onFiles: (files: File[]) => void;
}

/** Picks files where a whole `FileDrop` would take too much room. */
export function AttachButton({ label, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        aria-label={label}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Reset, or choosing the same file again would not fire a change event.
          target.value = '';
        }}
      />
      <Button size="small" startIcon={<AttachFile />} onClick={() => input.current?.click()}>
        {label}
      </Button>
    </>
  );
}
