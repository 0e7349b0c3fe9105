import { t } from '@lingui/core/macro';
import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useAction } from '../../hooks/useAction';

interface Props {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  destructive?: boolean;
  /** The dialog stays open, with the cause, if this rejects. */
  onConfirm: () => unknown;
  /** Called on Cancel, and after `onConfirm` succeeds. */
  onClose: () => void;
  children?: ReactNode;
}

export function ConfirmDialog(props: Props) {
  const { title, confirmLabel, cancelLabel = t`Cancel`, destructive, onConfirm, onClose } = props;
  const confirm = useAction(async () => {
    await onConfirm();
    onClose();
  });
  return (
    <Dialog open onClose={confirm.pending ? undefined : onClose} maxWidth="xs">
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        {props.children && <DialogContentText>{props.children}</DialogContentText>}
        {confirm.failure && (
          <Alert severity="error" sx={{ mt: 2 }}>
            {confirm.failure.message}
          </Alert>
        )}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" disabled={confirm.pending} onClick={onClose}>
          {cancelLabel}
        </Button>
        <Button
          variant="contained"
          color={destructive ? 'error' : 'primary'}
          loading={confirm.pending}
          onClick={() => confirm.run()}
        >
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
