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
    <Page
      title={title}
      description={`${app.purpose}, in a separate app that uses this login.`}
      narrow
    >
      {isConnected(app) ? (
        <Stack sx={{ maxWidth: 480 }}>
          <AppCard app={app} />
        </Stack>
      ) : (
        <EmptyState
          icon={LinkOff}
          title={`${title} is not connected`}
          hint="The operator of this site has not set it up yet. Ask support if you need it."
          action={
            <Button variant="outlined" component={Link} to={paths.support}>
              Contact support
            </Button>
          }
        />
      )}
    </Page>
  );
}

export const HrmPage = () => <AppPage title="HRM" app={APPS.hrm} />;
export const PayrollPage = () => <AppPage title="Payroll" app={APPS.payroll} />;
export const SalesPage = () => <AppPage title="Sales Pro" app={APPS.sales} />;
export const AccountingPage = () => <AppPage title="Accounting" app={APPS.accounts} />;
