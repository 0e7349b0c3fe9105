import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import NotificationsOutlined from '@mui/icons-material/NotificationsOutlined';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { useUser } from '@/session/useUser';
import { CardGrid } from '@/shared/ui/CardGrid';
import { Page } from '@/shared/ui/Page';
import { Tile } from '@/shared/ui/Tile';

export default function HomePage() {
  const { name, paths } = useUnit();
  const user = useUser();
  const can = useCan();
  return (
    <Page title={`Welcome, ${user.name}`} description={`You are working in ${name}.`}>
      <CardGrid>
        {can('LoanRequestDash') && (
          <Tile icon={AccountBalanceOutlined} title="Loan" to={paths.loans}>
            Ask for a Mudra, PMEGP or start-up loan, and follow your requests.
          </Tile>
        )}
        {can('LoanQueue') && (
          <Tile icon={AccountBalanceOutlined} title="Loan requests" to={paths.loanQueue}>
            Review, assign and decide what your businesses have asked for.
          </Tile>
        )}
        <Tile icon={NotificationsOutlined} title="Notifications" to={paths.notifications}>
          Decisions and assignments that concern this unit.
        </Tile>
      </CardGrid>
    </Page>
  );
}
