import ArrowBack from '@mui/icons-material/ArrowBack';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';

/** Stands above a page's title and leads to the list that the page came from. */
export function BackLink({ to, label }: { to: string; label: string }) {
  return (
    <Button
      component={Link}
      to={to}
      size="small"
      color="inherit"
      startIcon={<ArrowBack />}
      sx={{ mb: 1, ml: -1, color: 'text.secondary' }}
    >
      {label}
    </Button>
  );
}
