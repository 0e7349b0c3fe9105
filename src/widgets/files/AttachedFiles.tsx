import { Stack } from '@mui/material';
import { fileNameOf, type StoredDocument } from '@/resources/document/document';
import { DocumentButtons } from './DocumentButtons';
import { FileCard } from './FileCard';

export function AttachedFiles({ documents }: { documents: StoredDocument[] }) {
  if (documents.length === 0) return null;
  return (
    <Stack spacing={1}>
      {documents.map((document) => (
        <FileCard key={document.identifier} name={fileNameOf(document)}>
          <DocumentButtons document={document} size="small" />
        </FileCard>
      ))}
    </Stack>
  );
}
