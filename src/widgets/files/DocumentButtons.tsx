import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { useState } from 'react';
import { fileNameOf, type StoredDocument } from '@/resources/document/document';
import { deleteDocument } from '@/resources/document/documentSlice';
import { downloadFile } from '@/resources/document/fileTransfers';
import { useAppDispatch } from '@/shared/store/hooks';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import { DeleteDialog } from '@/shared/ui/dialogs/DeleteDialog';

interface Props extends Pick<ButtonProps, 'size'> {
  document: StoredDocument;
  onDeleted?: () => void;
}

/** Delete and Download. */
export function DocumentButtons({ document, size, onDeleted }: Props) {
  const dispatch = useAppDispatch();
  const [isDeleting, setIsDeleting] = useState(false);
  const { identifier, key } = document;
  const name = fileNameOf(document);

  async function remove() {
    await dispatch(deleteDocument(identifier)).unwrap();
    onDeleted?.();
  }

  return (
    <>
      <Button
        size={size}
        color="error"
        aria-label={`Delete ${name}`}
        onClick={() => setIsDeleting(true)}
      >
        Delete
      </Button>
      {key && (
        <ActionButton
          size={size}
          variant="outlined"
          startIcon={<DownloadOutlined />}
          aria-label={`Download ${name}`}
          onClick={() => dispatch(downloadFile({ key, name }))}
        >
          Download
        </ActionButton>
      )}
      {isDeleting && (
        <DeleteDialog onDelete={remove} onClose={() => setIsDeleting(false)}>
          “{name}” will be deleted for everyone. This cannot be undone.
        </DeleteDialog>
      )}
    </>
  );
}
