import { t } from '@lingui/core/macro';
import { Typography } from '@mui/material';
import { formatCalendarDate } from '@/domain/dates';
import { isOverdue } from '@/resources/work/urgency';
import type { WorkItem } from '@/resources/work/workItem';

export function DueDate({ item }: { item: WorkItem }) {
  const day = formatCalendarDate(item.dueDate);
  if (!day) return null;
  const isLate = isOverdue(item);
  return (
    <Typography
      component="span"
      variant="body2"
      color={isLate ? 'error' : 'textSecondary'}
      sx={{ whiteSpace: 'normal', lineHeight: 1.3 }}
    >
      {isLate ? t`Overdue ${day}` : t`Due ${day}`}
    </Typography>
  );
}
