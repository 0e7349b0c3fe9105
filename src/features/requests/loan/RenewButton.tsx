import { t } from '@lingui/core/macro';
import { Alert, Button } from '@mui/material';
import { useNavigate } from 'react-router-dom';
import { dayOf } from '@/domain/dates';
import { limitAfter, renewalOf, termLoanLeft } from '@/domain/loanFile/afterSanction';
import { madeAt } from '@/domain/loanFile/submissions';
import type { Plan } from '@/domain/projectReport/plan';
import { planIn } from '@/domain/projectReport/planFile';
import { renewalPlan } from '@/domain/projectReport/renewalPlan';
import { isSameName } from '@/domain/search';
import type { Loan } from '@/resources/loanFile/loanRequest';
import { nearestTo } from '@/resources/report/savedReport';
import { useSavedReports } from '@/resources/report/savedReportThunks';
import { useUnit } from '@/session/useUnit';
import { useAction } from '@/shared/hooks/useAction';
import { useReportFiles } from '@/widgets/report/useReportFiles';

/** Opens a renewal, from the plan behind this file's request. With none it starts from the sanction alone. */
export default function RenewButton({ file }: { file: Loan }) {
  const navigate = useNavigate();
  const { paths } = useUnit();
  const { fetchPlan } = useReportFiles();
  const saved = useSavedReports();
  const reports = saved.data ?? [];

  /** She may have saved other ideas too, so the business's name counts for more than the date. */
  async function fetchLastPlan(): Promise<Plan> {
    const { businessName = '' } = file.request.details;
    let nearest: Plan | undefined;
    for (const report of nearestTo(madeAt(file.request), reports)) {
      const plan = planIn(await fetchPlan(report));
      if (isSameName(plan.business?.name ?? '', businessName)) return plan;
      nearest ??= plan;
    }
    return nearest ?? {};
  }

  const renew = useAction(async () => {
    const renewal = renewalOf(file.progress);
    if (!renewal) return;
    const { lender = '', date, terms } = renewal.sanction;
    const limit = limitAfter(renewal.sanction, file.purpose);
    const termLoan = termLoanLeft(renewal.sanction, dayOf());
    const last = await fetchLastPlan();
    const plan = renewalPlan(last, { lender, date, limit, rate: terms?.rate, termLoan });
    await navigate(paths.startReport('renewal'), { state: { plan } });
  });

  const failure = renew.failure ?? saved.error;
  return (
    <>
      <Button
        variant="contained"
        loading={saved.loading || renew.pending}
        onClick={() => renew.run()}
      >
        {reports.length > 0 ? t`Open last year’s plan` : t`Start the renewal`}
      </Button>
      {failure && <Alert severity="error">{failure.message}</Alert>}
    </>
  );
}
