import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { useState, type ComponentProps } from 'react';
import { DeleteDialog } from '../dialogs/DeleteDialog';

/** Delete as a page's or a drawer's button. Its children say what will go. */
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
