import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Paper, Skeleton, Typography } from '@mui/material';
import type { FileRef } from '@/resources/document/fileTransfers';
import { previewTypeOf, usePreview } from '@/resources/document/usePreview';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';

const HEIGHT = 440;

function Content({ file: { key, name: title, ouid }, type }: { file: FileRef; type: string }) {
  return (
    <LoadBoundary
      load={usePreview(key, type, ouid)}
      errorTitle={t`Could not load the preview`}
      skeleton={<Skeleton variant="rounded" height={HEIGHT} />}
    >
      {(address) => (
        <Paper sx={{ display: 'flex', justifyContent: 'center', overflow: 'hidden' }}>
          {type.startsWith('image/') ? (
            <Box
              component="img"
              src={address}
              alt={title}
              sx={{ maxWidth: '100%', maxHeight: HEIGHT, objectFit: 'contain' }}
            />
          ) : (
            <Box
              component="iframe"
              // Asks a PDF viewer for the page alone, at full width.
              src={`${address}#navpanes=0&view=FitH`}
              title={t`Preview of ${title}`}
              sx={{ flex: 1, height: HEIGHT, border: 0 }}
            />
          )}
        </Paper>
      )}
    </LoadBoundary>
  );
}

export function Preview({ file }: { file: FileRef }) {
  const type = previewTypeOf(file.name);
  // Most phones' browsers have no PDF viewer, and would download the file unasked.
  const isViewable = type !== 'application/pdf' || navigator.pdfViewerEnabled;
  if (!file.key || !type || !isViewable) {
    return (
      <Typography color="textSecondary">
        <Trans>This file cannot be shown here. Download it to open it.</Trans>
      </Typography>
    );
  }
  return <Content file={file} type={type} />;
}
