import { t } from '@lingui/core/macro';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useSelection } from '../../paths/useSelection';
import type { Load } from '../../store/load';

/** Shows a message when the URL selects a record that is not in the list. */
export function MissingSelection({ load, children }: { load: Load<unknown>; children: ReactNode }) {
  const { id, close } = useSelection();
  if (!id || load.error?.kind !== 'notFound') return null;
  return (
    <Alert severity="warning" closeText={t`Dismiss`} onClose={close}>
      {children}
    </Alert>
  );
}
