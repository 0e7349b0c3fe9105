import { t } from '@lingui/core/macro';
import { useFormContext } from 'react-hook-form';
import { WorkStatus } from '@/domain/work';
import type { WorkItem } from '@/resources/work/workItem';
import { statusOptions } from '@/resources/work/workStatus';
import { SelectInput } from '@/shared/form/SelectInput';

/** The `status` field of a work form. The item's current status is always among the options. */
export function StatusInput({
  item,
  statuses,
}: {
  item: WorkItem;
  statuses: readonly WorkStatus[];
}) {
  const { setValue } = useFormContext();
  const offered = [...new Set([...statuses, item.status ?? ''])];

  /** Clears the assignee when the status is set to Open. */
  function followStatus(status: string) {
    if (status === WorkStatus.open) setValue('username', '', { shouldDirty: true });
  }

  return (
    <SelectInput
      name="status"
      label={t`Status`}
      options={statusOptions(offered)}
      blank={null}
      onValueChange={followStatus}
    />
  );
}
