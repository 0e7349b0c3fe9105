import { timeOf } from '@/domain/dates';
import { MEETING_MINUTES, meetingTitle, type Booking } from '@/resources/booking/booking';
import { createWrite } from '@/shared/store/thunks';
import { saveFile } from '@/shared/ui/saveFile';

/** The library escapes every line break but a lone carriage return, which some calendars obey. */
const withNewlines = (text: string) => text.replace(/\r\n?/g, '\n');

/** Saves an .ics file. Its id is the booking's, so a calendar never holds the meeting twice. */
export const addToCalendar = createWrite(
  'booking/addToCalendar',
  { failed: 'Calendar file not made' },
  async (booking: Booking) => {
    const { createEvent } = await import('ics');
    const { value, error } = createEvent({
      uid: booking.identifier,
      productId: 'bizsetu',
      title: withNewlines(meetingTitle(booking)),
      description: withNewlines(booking.note ?? ''),
      start: timeOf(booking.appointmentStartTime) ?? NaN,
      duration: { minutes: MEETING_MINUTES },
    });
    if (!value) throw new Error(error?.message);
    saveFile(new Blob([value]), 'meeting.ics');
  },
);
