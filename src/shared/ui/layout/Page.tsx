import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { BackLink } from './BackLink';

interface Props {
  title: string;
  /** One line that says what the page is for. */
  description?: ReactNode;
  /** The primary action, and at most one or two lesser ones before it. */
  action?: ReactNode;
  back?: { to: string; label: string };
  /** For forms and reading, where long lines are hard to follow. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, description, action, back, narrow = false, children }: Props) {
  return (
    <Stack spacing={3} sx={{ width: 1, maxWidth: narrow ? 880 : 1280, mx: 'auto' }}>
      <div>
        {back && <BackLink {...back} />}
        <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'flex-start' }}>
          <Box sx={{ flex: '1 1 280px', minWidth: 0 }}>
            <Typography variant="h1">{title}</Typography>
            {description && (
              <Typography color="textSecondary" sx={{ mt: 0.5 }}>
                {description}
              </Typography>
            )}
          </Box>
          {action && (
            <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
              {action}
            </Stack>
          )}
        </Stack>
      </div>
      {children}
    </Stack>
  );
}
