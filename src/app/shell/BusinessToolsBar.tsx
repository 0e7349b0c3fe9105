import { t } from '@lingui/core/macro';
import { Paper } from '@mui/material';
import { translate } from '@/domain/i18n';
import { useUnit } from '@/session/useUnit';
import { BUSINESS_TOOLS, isConnected } from '@/widgets/externalApps/externalApps';
import { LaunchButton } from '@/widgets/externalApps/LaunchButton';

/** A business's connected apps, at the foot of each page. On a phone it scrolls with the page. */
export function BusinessToolsBar() {
  const { type } = useUnit();
  const apps = BUSINESS_TOOLS.filter(isConnected);
  if (type !== 'biz' || apps.length === 0) return null;
  return (
    <Paper
      component="nav"
      aria-label={t`Business tools`}
      square
      sx={{
        position: { md: 'sticky' },
        bottom: 0,
        zIndex: 'appBar',
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'center',
        columnGap: 2,
        p: 0.75,
        borderWidth: '1px 0 0',
      }}
    >
      {apps.map((app) => (
        <LaunchButton
          key={app.setting}
          app={app}
          color="inherit"
          size="small"
          startIcon={<app.icon />}
        >
          {translate(app.name)}
        </LaunchButton>
      ))}
    </Paper>
  );
}
