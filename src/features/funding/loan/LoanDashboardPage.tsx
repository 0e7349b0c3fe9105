import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useWorkOrders } from '@/resources/workorder/workOrderSlice';
import { useUnit, useUnitOwner } from '@/session/useUnit';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { Page } from '@/shared/ui/Page';
import { CardsSkeleton } from '@/shared/ui/Skeletons';
import { RequestList } from '../request/RequestList';
import { loanDraft } from './loanForm';
import { LOAN_WIZARD_INTRO, LoanWizard } from './LoanWizard';

export default function LoanDashboardPage() {
  const { paths } = useUnit();
  const hasDraft = loanDraft.read(useUnitOwner()) !== undefined;
  const load = useWorkOrders('RequestLoanWorkorder');

  // Once shown, the wizard stays until the owner leaves it, even when a request joins the list.
  const [showsWizard, setShowsWizard] = useState(false);
  if (!showsWizard && load.data?.length === 0) setShowsWizard(true);

  if (showsWizard) {
    return (
      <Page title="Apply for a loan" description={LOAN_WIZARD_INTRO} narrow>
        <LoanWizard onSeeRequests={() => setShowsWizard(false)} />
      </Page>
    );
  }

  return (
    <Page
      title="Loan requests"
      description="What you have applied for, and where each request stands."
      action={
        <Button variant="contained" component={Link} to={paths.newLoan} startIcon={<Add />}>
          {hasDraft ? 'Continue my draft' : 'New request'}
        </Button>
      }
      narrow
    >
      <LoadBoundary load={load} what="your loan requests" skeleton={<CardsSkeleton />}>
        {(orders) => <RequestList kind="Loan" orders={orders} />}
      </LoadBoundary>
    </Page>
  );
}
