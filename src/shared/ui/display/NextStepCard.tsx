import { t } from '@lingui/core/macro';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../layout/Panel';

interface Props {
  title: string;
  text: string;
  /** Its buttons. */
  children?: ReactNode;
}

/** The one thing to do next. */
export function NextStepCard({ title, text, children }: Props) {
  return (
    <Panel
      role="region"
      aria-label={t`Your next step`}
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 2,
        borderLeft: 4,
        borderLeftColor: 'primary.main',
      }}
    >
      <Box sx={{ flex: '1 1 280px', minWidth: 0 }}>
        <Typography
          variant="body2"
          color="primary"
          sx={{ fontWeight: 600 }}
        >{t`Your next step`}</Typography>
        <Typography variant="h2">{title}</Typography>
        <Typography color="textSecondary" sx={{ mt: 0.5 }}>
          {text}
        </Typography>
      </Box>
      {children && (
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
          {children}
        </Stack>
      )}
    </Panel>
  );
}
