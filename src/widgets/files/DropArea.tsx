import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';

interface Props {
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

/** Lets files be dropped anywhere on its children. */
export function DropArea({ onFiles, children }: Props) {
  const { getRootProps, isDragActive } = useDropzone({
    noClick: true,
    noKeyboard: true,
    onDrop: onFiles,
  });
  return (
    <Box
      {...getRootProps()}
      sx={{
        borderRadius: 1.25,
        outline: '2px dashed',
        outlineOffset: 6,
        outlineColor: isDragActive ? 'primary.main' : 'transparent',
      }}
    >
      {children}
    </Box>
  );
}
