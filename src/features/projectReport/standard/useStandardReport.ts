import { useEffect, useEffectEvent, useState } from 'react';
import type { Estimate } from '@/domain/projectReport/estimate';
import { foldPlan } from '@/domain/projectReport/fold';
import { generateReport } from '@/resources/report/generateReport';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';
import type { Load } from '@/shared/store/load';

/** The service's answer for a plan. It is asked for at once, or when `reload` is first called. */
export function useStandardReport(estimate: Estimate, asksAtOnce: boolean) {
  const dispatch = useAppDispatch();
  const [html, setHtml] = useState<string>();
  const { run, pending, failure } = useAction(async () =>
    setHtml(await dispatch(generateReport(foldPlan(estimate))).unwrap()),
  );
  const start = useEffectEvent(() => asksAtOnce && run());
  useEffect(() => void start(), []);

  const load: Load<string> = { data: html, loading: pending, error: failure, reload: run };
  return load;
}
