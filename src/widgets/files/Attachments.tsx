import { Typography } from '@mui/material';
import { useDocuments } from '@/resources/document/documentSlice';
import { useUploads } from '@/resources/document/useUploads';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TextSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Section } from '@/shared/ui/layout/Section';
import { AttachButton } from './AttachButton';
import { AttachedFiles } from './AttachedFiles';
import { DropArea } from './DropArea';
import { UploadList } from './UploadList';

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
