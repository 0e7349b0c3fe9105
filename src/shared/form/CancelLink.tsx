import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';

/** The Cancel link of a full-page form. Place it before the submit button. */
export function CancelLink({ to }: { to: string }) {
  return (
    <Button variant="outlined" component={Link} to={to}>
      <Trans>Cancel</Trans>
    </Button>
  );
}
