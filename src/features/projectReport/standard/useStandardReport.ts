import { useEffect, useEffectEvent, useState } from 'react';
import type { Estimate } from '@/domain/projectReport/estimate';
import { toServicePayload } from '@/domain/projectReport/servicePayload';
import { generateReport } from '@/resources/report/generateReport';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';
import type { Load } from '@/shared/store/load';

/**
 * The service's answer for a plan. The call also tells the backend of a new report, so a new one is
 * sent at once. Any other waits until `reload` is first called.
 */
export function useStandardReport(estimate: Estimate, isNew: boolean) {
  const dispatch = useAppDispatch();
  const [html, setHtml] = useState<string>();
  const { run, pending, failure } = useAction(async () =>
    setHtml(await dispatch(generateReport(toServicePayload(estimate))).unwrap()),
  );
  const start = useEffectEvent(() => isNew && run());
  useEffect(() => void start(), []);

  const load: Load<string> = { data: html, loading: pending, error: failure, reload: run };
  return load;
}
