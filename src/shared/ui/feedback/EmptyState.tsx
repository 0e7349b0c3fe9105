import InboxOutlined from '@mui/icons-material/InboxOutlined';
import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { IconBadge, type Icon } from '../display/IconBadge';

interface Props {
  icon?: Icon;
  title: string;
  /** What to do next. */
  hint?: string;
  action?: ReactNode;
}

export function EmptyState({ icon = InboxOutlined, title, hint, action }: Props) {
  return (
    <Paper sx={{ display: 'grid', justifyItems: 'center', textAlign: 'center', px: 3, py: 7 }}>
      <IconBadge icon={icon} />
      <Typography variant="h3" component="p" sx={{ mt: 2 }}>
        {title}
      </Typography>
      {hint && (
        <Typography color="textSecondary" sx={{ mt: 0.5, maxWidth: 420 }}>
          {hint}
        </Typography>
      )}
      {action && <Box sx={{ mt: 2.5 }}>{action}</Box>}
    </Paper>
  );
}
