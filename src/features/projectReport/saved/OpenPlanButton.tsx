import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import FileOpenOutlined from '@mui/icons-material/FileOpenOutlined';
import { Button } from '@mui/material';
import { useRef } from 'react';

export function OpenPlanButton({ onFile }: { onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<FileOpenOutlined />}
        onClick={() => input.current?.click()}
      >
        <Trans>Open a plan file</Trans>
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept=".json,application/json"
        aria-label={t`Open a plan file`}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // So that the same file can be chosen again, once it has been put right.
          target.value = '';
        }}
      />
    </>
  );
}
