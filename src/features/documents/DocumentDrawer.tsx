import { t } from '@lingui/core/macro';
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
import { Preview } from '@/widgets/files/Preview';

function AttachedTo({ workId, isOnComment }: { workId: string; isOnComment: boolean }) {
  const item = useWorkItem(workId).data;
  const linkTo = useWorkLink();
  return (
    <Fact label={isOnComment ? t`Attached to a comment on` : t`Attached to`}>
      {item ? (
        <TextLink component={Link} to={linkTo(item)}>
          {item.title || t`Untitled`}
        </TextLink>
      ) : (
        t`A work item`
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
          <Fact label={t`Name`}>{fileNameOf(document)}</Fact>
          <Fact label={t`Uploaded by`}>{nameOf(uploadedBy)}</Fact>
          <Fact label={t`Uploaded`}>{formatDateTime(uploadedDate)}</Fact>
          {workId && <AttachedTo workId={workId} isOnComment={Boolean(worklineId)} />}
        </Facts>
        <Preview file={{ key: document.key ?? '', name: fileNameOf(document) }} />
      </Stack>
    </DetailDrawer>
  );
}
