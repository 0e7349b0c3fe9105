import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import LinkOff from '@mui/icons-material/LinkOff';
import { Button, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { Page } from '@/shared/ui/layout/Page';
import { AppCard } from '@/widgets/externalApps/AppCard';
import { APPS, isConnected, type ExternalApp } from '@/widgets/externalApps/externalApps';

function AppPage({ title, app }: { title: string; app: ExternalApp }) {
  const { paths } = useUnit();
  return (
    <Page title={title} description={t`This is a separate app that uses the same login.`} narrow>
      {isConnected(app) ? (
        <Stack sx={{ maxWidth: 480 }}>
          <AppCard app={app} />
        </Stack>
      ) : (
        <EmptyState
          icon={LinkOff}
          title={t`${{ name: title }} is not connected`}
          hint={t`The operator of this site has not set it up yet. Ask support if you need it.`}
          action={
            <Button variant="outlined" component={Link} to={paths.support}>
              <Trans>Contact support</Trans>
            </Button>
          }
        />
      )}
    </Page>
  );
}

export const HrmPage = () => <AppPage title={t`HRM`} app={APPS.hrm} />;
export const PayrollPage = () => <AppPage title={t`Payroll`} app={APPS.payroll} />;
export const SalesPage = () => <AppPage title={t`Sales Pro`} app={APPS.sales} />;
export const AccountingPage = () => <AppPage title={t`Accounting`} app={APPS.accounts} />;
