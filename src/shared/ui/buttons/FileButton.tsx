import { Button, type ButtonProps } from '@mui/material';
import { useRef } from 'react';

interface Props extends Omit<ButtonProps, 'onClick'> {
  /** The name of the hidden file input. */
  inputLabel: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

/** A button that opens the device's file picker. */
export function FileButton({ inputLabel, accept, multiple, onFiles, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        aria-label={inputLabel}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          if (first) onFiles([first, ...rest]);
          // Reset, or choosing the same file again would not fire a change event.
          target.value = '';
        }}
      />
      <Button {...button} onClick={() => input.current?.click()} />
    </>
  );
}
