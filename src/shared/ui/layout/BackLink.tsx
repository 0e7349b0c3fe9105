import ArrowBack from '@mui/icons-material/ArrowBack';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';

/** A link above a page's title, back to the list that the page was opened from. */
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
