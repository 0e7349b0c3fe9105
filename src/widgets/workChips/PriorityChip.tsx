import { Chip } from '@mui/material';
import { translate } from '@/domain/i18n';
import { PRIORITIES } from '@/resources/work/urgency';
import type { WorkItem } from '@/resources/work/workItem';

export function PriorityChip({ item: { priority } }: { item: WorkItem }) {
  if (!priority) return null;
  const known = PRIORITIES.find(({ value }) => value === priority);
  return <Chip label={priority} color={known?.color} title={known && translate(known.label)} />;
}
