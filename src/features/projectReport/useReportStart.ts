import { useEffect, useEffectEvent, useState } from 'react';
import { useUnitOwner } from '@/session/useUnit';
import { useAction } from '@/shared/hooks/useAction';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { lastReport, VISITOR, visitorPlan, type ReportStart } from '@/widgets/report/reportStorage';
import type { TypedReport } from './form/reportForm';
import { restoreReport } from './form/typedReport';
import { withPeopleFrom } from './form/withPeopleFrom';
import { useReportSession } from './useReportSession';

/** Acts on the page's `start` parameter, with which the home page opens a plan or the trades. */
export function useReportStart(
  open: ReturnType<typeof useReportSession>['open'],
  /** The form as it stands. */
  getCurrent: () => TypedReport,
  /** False until what is known of the business has loaded. */
  isReady: boolean,
) {
  const owner = useUnitOwner();
  const [params, changeParams] = useQueryParams();
  const [hasVisitorPlan, setHasVisitorPlan] = useState(
    () => visitorPlan.read(VISITOR) !== undefined,
  );
  const start = isReady ? (params.get('start') as ReportStart | null) : null;
  const setStart = (next: ReportStart | null) => changeParams({ start: next });

  const { run } = useAction(async () => {
    setStart(null);
    const [last, tried] = [lastReport.read(owner), visitorPlan.read(VISITOR)];
    if (start === 'last' && last) await open(restoreReport(last.values), { toRead: true });
    if (start !== 'trial' || !tried) return;
    const values = withPeopleFrom(getCurrent(), restoreReport(tried.values));
    if (!(await open(values, { keepsPeople: true }))) return;
    visitorPlan.remove(VISITOR);
    setHasVisitorPlan(false);
  });
  const begin = useEffectEvent(() => run());
  useEffect(() => {
    if (start === 'trial' || start === 'last') begin();
  }, [start]);

  return { start, setStart, hasVisitorPlan, forgetVisitorPlan: () => setHasVisitorPlan(false) };
}
