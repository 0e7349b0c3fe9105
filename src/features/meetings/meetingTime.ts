import { t } from '@lingui/core/macro';
import { formatDateTime, formatWeekday, timeOf } from '@/domain/dates';
import type { Booking } from '@/resources/booking/booking';

/** "Fri, 12 Mar 2027, 10:30 am". */
export function meetingTime({ appointmentStartTime }: Booking): string {
  const time = timeOf(appointmentStartTime);
  return time === null ? t`No time set` : `${formatWeekday(time)}, ${formatDateTime(time)}`;
}
