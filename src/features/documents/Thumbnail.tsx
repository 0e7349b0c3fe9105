import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import { Avatar } from '@mui/material';
import { fileNameOf, type StoredDocument } from '@/resources/document/document';
import { previewTypeOf, usePreview } from '@/resources/document/usePreview';

function Square({ src }: { src?: string }) {
  return (
    <Avatar variant="rounded" src={src} alt="" sx={{ width: 32, height: 32 }}>
      <DescriptionOutlined fontSize="small" />
    </Avatar>
  );
}

function Picture({ storageKey, type }: { storageKey: string; type: string }) {
  return <Square src={usePreview(storageKey, type).data} />;
}

/** A picture's own content if `showsPicture`, and an icon for anything else. */
export function Thumbnail({
  document,
  showsPicture,
}: {
  document: StoredDocument;
  showsPicture: boolean;
}) {
  const type = previewTypeOf(fileNameOf(document));
  return showsPicture && document.key && type?.startsWith('image/') ? (
    <Picture storageKey={document.key} type={type} />
  ) : (
    <Square />
  );
}
