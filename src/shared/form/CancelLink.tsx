import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';

/** The way out of a form that is a page of its own. It stands before the submit button. */
export function CancelLink({ to }: { to: string }) {
  return (
    <Button variant="outlined" component={Link} to={to}>
      <Trans>Cancel</Trans>
    </Button>
  );
}
