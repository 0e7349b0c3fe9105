import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { dueDayOf } from '@/resources/work/urgency';
import type { WorkItem } from '@/resources/work/workItem';
import { optionalDate } from '@/shared/form/DateInput';
import { optionalText, requiredText } from '@/shared/form/rules';
import {
  assignedNeedsAssignee,
  assignmentOf,
  assignmentShape,
} from '@/widgets/workDrawer/assignment';

export const ticketSchema = z
  .object({
    title: requiredText(msg`Title is required`),
    detail: optionalText(LIMITS.longTextLength),
    primaryTag: z.string(),
    secondaryTag: z.string(),
    dueDate: optionalDate,
    priority: z.string(),
    ...assignmentShape,
  })
  .check(assignedNeedsAssignee);

export type TicketValues = z.output<typeof ticketSchema>;

export const ticketValues = (item: Omit<WorkItem, 'identifier'>): TicketValues => ({
  title: item.title ?? '',
  detail: item.detail ?? '',
  primaryTag: item.primaryTag ?? '',
  secondaryTag: item.secondaryTag ?? '',
  dueDate: dueDayOf(item),
  priority: item.priority ?? '',
  ...assignmentOf(item),
});
