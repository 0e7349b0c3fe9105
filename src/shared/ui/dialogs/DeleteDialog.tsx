import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ConfirmDialog } from './ConfirmDialog';

interface Props {
  onDelete: () => unknown;
  onClose: () => void;
  /** Names what will go, and what follows from that. */
  children: ReactNode;
}

/** The question that every delete asks. */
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
