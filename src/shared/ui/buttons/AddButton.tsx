import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

/** A page's primary action, when that is a link to a create page. */
export function AddButton({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Button variant="contained" component={Link} to={to} startIcon={<Add />}>
      {children}
    </Button>
  );
}
