import { Alert } from '@mui/material';
import { useSelection } from '../../paths/useSelection';
import type { Load } from '../../store/load';

/** Says so when the address names a record that a list does not have. */
export function MissingSelection({ load, children }: { load: Load<unknown>; children: string }) {
  const { id, close } = useSelection();
  if (!id || load.error?.kind !== 'notFound') return null;
  return (
    <Alert severity="warning" closeText="Dismiss" onClose={close}>
      {children}
    </Alert>
  );
}
