import { useMemo, useState } from 'react';
import { countOf } from '@/domain/numbers';
import { WorkStatus } from '@/domain/work';
import { updateInBulk, type RowFailure } from '@/resources/work/updateWork';
import type { WorkChanges, WorkItem } from '@/resources/work/workItem';
import { kindOfWork } from '@/resources/work/workKinds';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';
import { toastShown } from '@/shared/store/toasts';
import { confirmStatusChange } from '@/widgets/workDrawer/confirmStatusChange';

export type Bulk = ReturnType<typeof useBulk>;

const REOPENS_A_REQUEST = 'A closed request can only be reopened from its own details.';

/** The checked rows of a queue, and a way to change them all. Rows that fail stay checked. */
export function useBulk(rows: WorkItem[] | undefined, awaitsDecision: boolean) {
  const dispatch = useAppDispatch();
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const [failures, setFailures] = useState<RowFailure[]>([]);
  const checked = useMemo(() => ({ ids, onChange: setIds }), [ids]);
  // A row that another tab or status has put out of sight is not acted on.
  const items = useMemo(
    () => rows?.filter(({ identifier }) => ids.has(identifier)) ?? [],
    [rows, ids],
  );

  const change = useAction(async (changes: WorkChanges) => {
    const { status } = changes;
    const reopenings = items.filter(
      (item) => status && kindOfWork(item) === 'request' && item.status === WorkStatus.closed,
    );
    const allowed = items.filter((item) => !reopenings.includes(item));
    if (status && !(await confirmStatusChange(allowed, status, awaitsDecision))) return;

    setFailures([]);
    const failed = [
      ...reopenings.map((item) => ({ item, reason: REOPENS_A_REQUEST })),
      ...(await dispatch(updateInBulk({ items: allowed, changes })).unwrap()),
    ];
    setFailures(failed);
    setIds(new Set(failed.map(({ item }) => item.identifier)));

    // Also said here, since the user may have left the queue by now.
    const saved = `${countOf(items.length - failed.length, 'item')} updated`;
    dispatch(
      failed.length > 0
        ? toastShown({ severity: 'error', message: `${saved}, ${failed.length} failed` })
        : toastShown({ severity: 'success', message: saved }),
    );
  });

  return {
    checked,
    items,
    change,
    failures,
    uncheck: () => setIds(new Set()),
    dismissFailures: () => setFailures([]),
  };
}
