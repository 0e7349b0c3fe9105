import { useMemo } from 'react';
import { requestOfOrder } from '@/resources/loanFile/filePart';
import { useSharedFile } from '@/resources/loanFile/loanFileSlice';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useMaySeePersonal } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { ownerViewOf } from './ownerView';

/** A business's own loan request, with its file. */
export function useOwnerFile(order: WorkOrder) {
  const { ouid } = useUnit();
  const maySeePersonal = useMaySeePersonal();
  const request = useMemo(() => requestOfOrder(order, ouid), [order, ouid]);
  const load = useSharedFile(request);
  const makers = load.data?.tasks.flatMap(({ author, applicant }) => [author, applicant]) ?? [];
  return { request, load, view: ownerViewOf(order, load.data), maySee: maySeePersonal(...makers) };
}
