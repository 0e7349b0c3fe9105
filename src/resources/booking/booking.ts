import { t } from '@lingui/core/macro';
import { timeOf } from '@/domain/dates';
import type { Stored } from '@/shared/http/envelope';

/** A meeting. */
export type Booking = Stored<{
  /** Generated, and of no use to a reader. */
  name: string;
  /** Says who is meeting, since no other field names the unit that asked. */
  description: string;
  appointmentStartTime: string;
  note: string;
  bookInParent: boolean;
  type: string;
  bookedByUser: string;
  bookedInOrgUnit: string;
}>;

/** `made`: the meetings that a unit requested. `calendar`: all the meetings in its calendar. */
export type BookingList = 'made' | 'calendar';

/** Bookings have no end time. This length is assumed for "upcoming" and for calendar events. */
export const MEETING_MINUTES = 30;

export const meetingTitle = ({ description, name }: Booking): string =>
  description || name || t`Meeting`;

const startOf = (booking: Booking) => timeOf(booking.appointmentStartTime) ?? 0;

export const isUpcoming = (booking: Booking): boolean =>
  startOf(booking) + MEETING_MINUTES * 60_000 > Date.now();

/** Upcoming meetings soonest first, and past ones latest first. One with no date is past. */
export function splitByTime(bookings: Booking[]) {
  const inOrder = [...bookings].sort((a, b) => startOf(a) - startOf(b));
  return {
    upcoming: inOrder.filter(isUpcoming),
    past: inOrder.filter((booking) => !isUpcoming(booking)).reverse(),
  };
}
