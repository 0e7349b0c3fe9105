import { Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { IconBadge, type Icon } from './IconBadge';

interface Props {
  icon: Icon;
  title: string;
  to: string;
  children: ReactNode;
}

/** A card that is one link. */
export function Tile({ icon, title, to, children }: Props) {
  return (
    <Paper
      component={Link}
      to={to}
      sx={{
        p: 2.5,
        display: 'flex',
        gap: 2,
        textDecoration: 'none',
        '&:hover': { borderColor: 'primary.main' },
      }}
    >
      <IconBadge icon={icon} />
      <div>
        <Typography variant="h3" component="p">
          {title}
        </Typography>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
          {children}
        </Typography>
      </div>
    </Paper>
  );
}
