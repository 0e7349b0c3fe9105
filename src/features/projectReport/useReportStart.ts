import { useEffect, useEffectEvent, useState } from 'react';
import { useUnitOwner } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { lastReport, VISITOR, visitorPlan, type ReportStart } from '@/widgets/report/reportStorage';
import type { TypedReport } from './form/reportForm';
import { restoreReport } from './form/typedReport';
import { withPeopleFrom } from './form/withPeopleFrom';
import { useReportSession } from './useReportSession';

/** Acts on the page's `start` parameter, with which the home page opens a plan or the trades. */
export function useReportStart(
  open: ReturnType<typeof useReportSession>['open'],
  /** The form as it stands. Undefined until what is known of the business has loaded. */
  getCurrent: (() => TypedReport) | undefined,
) {
  const owner = useUnitOwner();
  const [params, changeParams] = useQueryParams();
  const [hasVisitorPlan, setHasVisitorPlan] = useState(
    () => visitorPlan.read(VISITOR) !== undefined,
  );
  const start = params.get('start') as ReportStart | null;
  const setStart = (next: ReportStart | null) => changeParams({ start: next });

  async function takeVisitorPlan(current: TypedReport) {
    const stored = visitorPlan.read(VISITOR);
    if (
      stored &&
      !(await open(withPeopleFrom(current, restoreReport(stored.values)), { keepsPeople: true }))
    )
      return;
    visitorPlan.remove(VISITOR);
    setHasVisitorPlan(false);
  }

  const begin = useEffectEvent(() => {
    if (!getCurrent || (start !== 'trial' && start !== 'last')) return;
    setStart(null);
    const last = lastReport.read(owner);
    if (start === 'trial') void takeVisitorPlan(getCurrent());
    else if (last) void open(restoreReport(last.values), { toRead: true });
  });
  const isReady = getCurrent !== undefined;
  useEffect(() => begin(), [start, isReady]);

  return { start, setStart, hasVisitorPlan, forgetVisitorPlan: () => setHasVisitorPlan(false) };
}
