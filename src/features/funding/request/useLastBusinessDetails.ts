import { newestFirst } from '@/domain/dates';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { useWorkOrders } from '@/resources/workorder/workOrderSlice';
import { CARRIED_OVER } from './carryOver';
import type { TypedRequest } from './requestForm';

/**
 * The business and its owner as the latest request of either kind described them. Undefined
 * while that loads. A list that fails only means more typing.
 */
export function useLastBusinessDetails(): Partial<TypedRequest> | undefined {
  const loads = [
    useWorkOrders('RequestLoanWorkorder'),
    useWorkOrders('RequestInvestmentWorkorder'),
  ];
  if (loads.some(({ data, loading }) => loading && !data)) return undefined;
  const [last] = newestFirst(loads.flatMap(({ data }) => data ?? []));
  const details = fundingDetailsOf(last ?? {});
  return Object.fromEntries(CARRIED_OVER.map((field) => [field, String(details[field] ?? '')]));
}
