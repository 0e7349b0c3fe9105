import { Box } from '@mui/material';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { NextMeeting } from './NextMeeting';
import { OpenTasks } from './OpenTasks';
import { OwnRequests } from './OwnRequests';
import { WaitingRequests, waitingFilter, wholeQueue } from './WaitingRequests';

/** The figures that the user may see here. Each asks only for a list that they could open. */
export function Figures() {
  const { paths, chain } = useUnit();
  const can = useCan();
  const dealsInFunding = can('LoanRequestDash') || can('LoanQueue') || can('InvestorQueue');
  return (
    <Box
      sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fit, minmax(240px, 1fr))' }}
    >
      {can('LoanRequestDash') && (
        <OwnRequests title="Your loan requests" type="RequestLoanWorkorder" to={paths.loans} />
      )}
      {can('InvestRequestDash') && (
        <OwnRequests
          title="Your investment requests"
          type="RequestInvestmentWorkorder"
          to={paths.investments}
        />
      )}
      {can('LoanQueue') && (
        <WaitingRequests
          title="Loans waiting"
          filter={waitingFilter('LOANREQ')}
          to={wholeQueue(paths.loanQueue)}
        />
      )}
      {can('InvestmentQueue') && (
        <WaitingRequests
          title="Investments waiting"
          filter={waitingFilter('INVESTMENTREQ')}
          to={wholeQueue(paths.investmentQueue)}
        />
      )}
      {can('DprQueue') && (
        <WaitingRequests
          title="Project reports waiting"
          filter={waitingFilter('DPRREQ')}
          to={wholeQueue(paths.reportQueue)}
        />
      )}
      {can('InvestorQueue') && (
        <WaitingRequests
          title="Open investment requests"
          filter={{ type: 'INVESTMENTREQ', status: 'OPEN', parentOuId: chain.at(-2) }}
          to={`${paths.investorDashboard}?allStatus=open`}
        />
      )}
      {!dealsInFunding && <OpenTasks />}
      <NextMeeting />
    </Box>
  );
}
