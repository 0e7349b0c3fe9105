import { Link as TextLink, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatDateTime } from '@/domain/dates';
import { fileNameOf, titleOf, type StoredDocument } from '@/resources/document/document';
import { usePersonName } from '@/resources/orguser/usePersonName';
import { useWorkLink } from '@/resources/work/useWorkLink';
import { useWorkItem } from '@/resources/work/workSlice';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { DetailDrawer } from '@/shared/ui/layout/DetailDrawer';
import { DocumentButtons } from '@/widgets/files/DocumentButtons';
import { Preview } from './Preview';

function AttachedTo({ workId, isOnComment }: { workId: string; isOnComment: boolean }) {
  const item = useWorkItem(workId).data;
  const linkTo = useWorkLink();
  return (
    <Fact label="Attached to">
      {isOnComment && 'A comment on '}
      {item ? (
        <TextLink component={Link} to={linkTo(item)}>
          {item.title || 'Untitled'}
        </TextLink>
      ) : (
        'a work item'
      )}
    </Fact>
  );
}

export function DocumentDrawer({
  document,
  onClose,
}: {
  document: StoredDocument;
  onClose: () => void;
}) {
  const nameOf = usePersonName();
  const { workId, worklineId, uploadedBy, uploadedDate } = document;
  return (
    <DetailDrawer
      title={titleOf(document)}
      actions={<DocumentButtons document={document} onDeleted={onClose} />}
      onClose={onClose}
    >
      <Stack spacing={3}>
        <Facts>
          <Fact label="Name">{fileNameOf(document)}</Fact>
          <Fact label="Uploaded by">{nameOf(uploadedBy)}</Fact>
          <Fact label="Uploaded">{formatDateTime(uploadedDate)}</Fact>
          {workId && <AttachedTo workId={workId} isOnComment={Boolean(worklineId)} />}
        </Facts>
        <Preview document={document} />
      </Stack>
    </DetailDrawer>
  );
}
