import { Typography } from '@mui/material';
import { AttachButton } from '@/resources/document/AttachButton';
import { useDocuments } from '@/resources/document/documentSlice';
import { DropArea } from '@/resources/document/DropArea';
import { UploadList } from '@/resources/document/UploadList';
import { useUploads } from '@/resources/document/useUploads';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { Section } from '@/shared/ui/Section';
import { TextSkeleton } from '@/shared/ui/Skeletons';
import { AttachedFiles } from './AttachedFiles';

/** A work item's own files. Those of its comments show with the comments. */
export function Attachments({ workId }: { workId: string }) {
  const load = useDocuments(workId);
  const uploads = useUploads();

  function attach(files: File[]) {
    uploads.add(files);
    void uploads.start({ workId });
  }

  return (
    <DropArea onFiles={attach}>
      <Section title="Attachments" action={<AttachButton label="Add files" onFiles={attach} />}>
        <UploadList uploads={uploads} />
        <LoadBoundary
          load={{ ...load, data: load.data?.filter(({ worklineId }) => !worklineId) }}
          what="attachments"
          skeleton={<TextSkeleton lines={1} />}
          empty={<Typography color="textSecondary">No files yet. Drop some here.</Typography>}
        >
          {(documents) => <AttachedFiles documents={documents} />}
        </LoadBoundary>
      </Section>
    </DropArea>
  );
}
