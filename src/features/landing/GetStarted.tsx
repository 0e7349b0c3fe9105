import { Trans } from '@lingui/react/macro';
import ArrowForward from '@mui/icons-material/ArrowForward';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';

/** The page's one call to action, drawn for the `brand.main` background. */
export function GetStarted() {
  return (
    <Button
      component={Link}
      to={paths.login()}
      variant="contained"
      color="secondary"
      size="large"
      endIcon={<ArrowForward />}
      sx={{ px: 3, py: 1.25, fontSize: '1rem', fontWeight: 600 }}
    >
      <Trans>Get started</Trans>
    </Button>
  );
}
