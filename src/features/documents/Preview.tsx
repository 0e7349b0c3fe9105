import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Paper, Skeleton, Typography } from '@mui/material';
import { titleOf, type StoredDocument } from '@/resources/document/document';
import { previewTypeOf, usePreview } from '@/resources/document/usePreview';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';

const HEIGHT = 440;

function Content({ title, storageKey, type }: { title: string; storageKey: string; type: string }) {
  return (
    <LoadBoundary
      load={usePreview(storageKey, type)}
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

export function Preview({ document }: { document: StoredDocument }) {
  const type = previewTypeOf(document);
  // Most phones' browsers have no PDF viewer, and would download the file unasked.
  const isViewable = type !== 'application/pdf' || navigator.pdfViewerEnabled;
  if (!document.key || !type || !isViewable) {
    return (
      <Typography color="textSecondary">
        <Trans>This file cannot be shown here. Download it to open it.</Trans>
      </Typography>
    );
  }
  return <Content title={titleOf(document)} storageKey={document.key} type={type} />;
}
