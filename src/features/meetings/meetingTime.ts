import { formatDateTime, timeOf } from '@/domain/dates';
import type { Booking } from '@/resources/booking/booking';

const weekday = new Intl.DateTimeFormat('en-IN', { weekday: 'short' });

/** "Fri, 12 Mar 2027, 10:30 am". */
export function meetingTime({ appointmentStartTime }: Booking): string {
  const time = timeOf(appointmentStartTime);
  return time === null ? 'No time set' : `${weekday.format(time)}, ${formatDateTime(time)}`;
}
