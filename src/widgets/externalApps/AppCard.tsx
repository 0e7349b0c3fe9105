import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Paper, Typography } from '@mui/material';
import { translate } from '@/domain/i18n';
import { IconBadge } from '@/shared/ui/display/IconBadge';
import { isConnected, type ExternalApp } from './externalApps';
import { LaunchButton } from './LaunchButton';

export function AppCard({ app }: { app: ExternalApp }) {
  return (
    <Paper sx={{ p: 2.5, display: 'flex', alignItems: 'center', gap: 2 }}>
      <IconBadge icon={app.icon} color="warning" />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="h3" component="p">
          {translate(app.name)}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {translate(app.purpose)}
          {!isConnected(app) && ` · ${t`Not connected`}`}
        </Typography>
      </Box>
      {isConnected(app) && (
        <LaunchButton app={app} variant="outlined" size="small">
          <Trans context="action">Open</Trans>
        </LaunchButton>
      )}
    </Paper>
  );
}
