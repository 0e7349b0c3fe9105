import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { IconBadge, type Icon } from '../display/IconBadge';

interface Props {
  icon: Icon;
  color?: 'primary' | 'success' | 'warning' | 'error';
  title: string;
  /** Buttons or links for what to do next. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A page that says one thing: not found, not allowed, all done. */
export function MessagePage({ icon, color, title, actions, children }: Props) {
  return (
    <Stack spacing={2} sx={{ alignItems: 'center', textAlign: 'center', px: 2, py: '16vh' }}>
      <IconBadge icon={icon} color={color} />
      <Typography variant="h1">{title}</Typography>
      <Typography component="div" color="textSecondary" sx={{ maxWidth: 460 }}>
        {children}
      </Typography>
      <Stack direction="row" sx={{ pt: 1, gap: 1, flexWrap: 'wrap', justifyContent: 'center' }}>
        {actions}
      </Stack>
    </Stack>
  );
}
