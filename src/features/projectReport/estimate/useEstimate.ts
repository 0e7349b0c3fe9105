import { useMemo } from 'react';
import { useWatch } from 'react-hook-form';
import type { Estimate } from '@/domain/projectReport/estimate';
import type { TypedReport } from '../form/reportForm';
import { estimateSoFar } from '../form/typedReport';

/** The calculation of the form as it stands. */
export function useEstimate(): Estimate {
  const typed = useWatch() as TypedReport;
  return useMemo(() => estimateSoFar(typed), [typed]);
}
