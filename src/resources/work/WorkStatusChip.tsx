import { Chip } from '@mui/material';
import type { WorkItem } from './workItem';
import { describeStatus } from './workStatus';

export function WorkStatusChip({ item }: { item: Pick<WorkItem, 'status' | 'chosenAction'> }) {
  return <Chip {...describeStatus(item)} />;
}
