import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import { Box, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { IconBadge } from '@/shared/ui/display/IconBadge';

interface Props {
  name: string;
  /** Shown under the name: progress, an error, or who uploaded it. */
  detail?: ReactNode;
  /** The file's buttons. */
  children: ReactNode;
}

export function FileCard({ name, detail, children }: Props) {
  return (
    <Paper sx={{ p: 1.5, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      <IconBadge icon={DescriptionOutlined} />
      <Box sx={{ flex: '1 1 140px', minWidth: 0 }}>
        <Typography variant="subtitle1">{name}</Typography>
        {detail}
      </Box>
      <Stack direction="row" spacing={1} sx={{ ml: 'auto' }}>
        {children}
      </Stack>
    </Paper>
  );
}
