import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { useState, type ComponentProps } from 'react';
import { DeleteDialog } from '../dialogs/DeleteDialog';

/** The Delete button of a page or drawer. `children` tell the user what will be deleted. */
export function DeleteButton(props: Omit<ComponentProps<typeof DeleteDialog>, 'onClose'>) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button variant="outlined" color="error" onClick={() => setIsAsking(true)}>
        <Trans>Delete</Trans>
      </Button>
      {isAsking && <DeleteDialog {...props} onClose={() => setIsAsking(false)} />}
    </>
  );
}
