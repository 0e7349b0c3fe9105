import * as z from 'zod/mini';
import { LIMITS } from '@/domain/limits';
import { dueDayOf } from '@/resources/work/urgency';
import type { WorkItem } from '@/resources/work/workItem';
import { optionalText, requiredText } from '@/shared/form/rules';
import { assignedNeedsAssignee, assignmentOf, assignmentShape } from '../drawer/assignment';

export const ticketSchema = z
  .object({
    title: requiredText('Title'),
    detail: optionalText(LIMITS.longTextLength),
    primaryTag: z.string(),
    secondaryTag: z.string(),
    // A date input takes "27" as the year 0027.
    dueDate: z.string().check(z.regex(/^$|^[12]\d{3}-/, 'Write the year in four digits')),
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
