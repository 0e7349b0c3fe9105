import { t } from '@lingui/core/macro';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { IconButton, Stack, Tooltip } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOriginState } from '../../paths/useOrigin';
import { DeleteDialog } from '../dialogs/DeleteDialog';

interface Props {
  /** The row's name, which makes its buttons' labels unique. */
  name: string;
  /** The edit page's path, or a callback that opens a dialog. */
  edit: string | (() => void);
  onDelete: () => unknown;
  /** Extra text for the delete confirmation, such as its side effects. */
  children?: ReactNode;
}

/** Edit and Delete, as icons, for a card or a row. */
export function RowActions({ name, edit, onDelete, children }: Props) {
  const [isDeleting, setIsDeleting] = useState(false);
  const state = useOriginState();
  const editProps =
    typeof edit === 'string' ? { component: Link, to: edit, state } : { onClick: edit };
  return (
    <Stack direction="row" sx={{ alignItems: 'flex-start' }}>
      <Tooltip title={t`Edit`}>
        <IconButton {...editProps} aria-label={t`Edit ${name}`}>
          <EditOutlined fontSize="small" />
        </IconButton>
      </Tooltip>
      <Tooltip title={t`Delete`}>
        <IconButton aria-label={t`Delete ${name}`} onClick={() => setIsDeleting(true)}>
          <DeleteOutlined fontSize="small" />
        </IconButton>
      </Tooltip>
      {isDeleting && (
        <DeleteDialog onDelete={onDelete} onClose={() => setIsDeleting(false)}>
          {t`“${name}” will be deleted for everyone.`} {children}
        </DeleteDialog>
      )}
    </Stack>
  );
}
