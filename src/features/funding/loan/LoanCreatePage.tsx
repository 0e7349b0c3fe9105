import { useNavigate } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/Page';
import { LOAN_WIZARD_INTRO, LoanWizard } from './LoanWizard';

export default function LoanCreatePage() {
  const { paths } = useUnit();
  const navigate = useNavigate();
  return (
    <Page
      title="Apply for a loan"
      description={LOAN_WIZARD_INTRO}
      back={{ to: paths.loans, label: 'Loan requests' }}
      narrow
    >
      <LoanWizard onSeeRequests={() => void navigate(paths.loans)} />
    </Page>
  );
}
