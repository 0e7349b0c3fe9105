import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ConfirmDialog } from './ConfirmDialog';

interface Props {
  onDelete: () => unknown;
  onClose: () => void;
  /** Says what will be deleted, and any side effects. */
  children: ReactNode;
}

/** The confirmation dialog for every delete. */
export function DeleteDialog({ onDelete, onClose, children }: Props) {
  return (
    <ConfirmDialog
      title={t`Are you sure you want to delete?`}
      confirmLabel={t`Delete`}
      destructive
      onConfirm={onDelete}
      onClose={onClose}
    >
      {children}
    </ConfirmDialog>
  );
}
