import { Trans } from '@lingui/react/macro';
import { Alert, Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import type { ReportActions } from './useReportActions';

/** How far a download or an application has got, or why it failed. */
export function ActionProgress({ actions }: { actions: ReportActions }) {
  const { pending, failure, progress, cancel } = actions;
  if (failure) return <Alert severity="error">{failure.message}</Alert>;
  if (!pending) return null;
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      <Box sx={{ flex: 1 }}>
        <Typography variant="body2" color="textSecondary" sx={{ mb: 0.5 }}>
          {progress.label}
        </Typography>
        <LinearProgress
          variant="determinate"
          value={progress.percent}
          aria-label={progress.label}
        />
      </Box>
      <Button size="small" onClick={cancel}>
        <Trans>Cancel</Trans>
      </Button>
    </Stack>
  );
}
