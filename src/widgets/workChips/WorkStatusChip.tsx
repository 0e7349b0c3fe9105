import { Chip } from '@mui/material';
import type { WorkItem } from '@/resources/work/workItem';
import { describeStatus } from '@/resources/work/workStatus';

export function WorkStatusChip({ item }: { item: Pick<WorkItem, 'status' | 'chosenAction'> }) {
  return <Chip {...describeStatus(item)} />;
}
