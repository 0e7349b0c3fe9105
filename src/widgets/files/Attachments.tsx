import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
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
      <Section
        title={t`Attachments`}
        action={<AttachButton label={t`Add files`} onFiles={attach} />}
      >
        <UploadList uploads={uploads} />
        <LoadBoundary
          load={{ ...load, data: load.data?.filter(({ worklineId }) => !worklineId) }}
          errorTitle={t`Could not load attachments`}
          skeleton={<TextSkeleton lines={1} />}
          empty={
            <Typography color="textSecondary">
              <Trans>No files yet. Drop some here.</Trans>
            </Typography>
          }
        >
          {(documents) => <AttachedFiles documents={documents} />}
        </LoadBoundary>
      </Section>
    </DropArea>
  );
}
