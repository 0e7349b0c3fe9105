import { useDeferredValue, useMemo } from 'react';
import { useWatch } from 'react-hook-form';
import type { Estimate } from '@/domain/projectReport/estimate';
import type { TypedReport } from '../form/reportForm';
import { estimateSoFar } from '../form/typedReport';

/** The calculation of the form as it stands. It is deferred, so that it never slows typing. */
export function useEstimate(): Estimate {
  const typed = useDeferredValue(useWatch() as TypedReport);
  return useMemo(() => estimateSoFar(typed), [typed]);
}
