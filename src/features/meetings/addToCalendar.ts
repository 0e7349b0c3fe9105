import { msg, t } from '@lingui/core/macro';
import { timeOf } from '@/domain/dates';
import { MEETING_MINUTES, meetingTitle, type Booking } from '@/resources/booking/booking';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import { saveFile } from '@/shared/storage/saveFile';
import { createWrite } from '@/shared/store/thunks';

/** The library escapes every line break but a lone carriage return, which some calendars obey. */
const withNewlines = (text: string) => text.replace(/\r\n?/g, '\n');

const MAX_LINE_OCTETS = 75;

/** The library folds lines by characters, but RFC 5545 counts bytes: three per Indian letter. */
function foldedByOctets(calendar: string): string {
  const encoder = new TextEncoder();
  return calendar.replaceAll('\r\n\t', '').replace(/[^\r\n]+/g, (line) => {
    let folded = '';
    let octets = 0;
    for (const character of line) {
      const { length } = encoder.encode(character);
      if (octets + length > MAX_LINE_OCTETS) {
        folded += '\r\n ';
        octets = 1;
      }
      folded += character;
      octets += length;
    }
    return folded;
  });
}

/** A booking's stored title names the requesting unit, which is useful only to the host. */
function titleFor(booking: Booking, ouid: string): string {
  const host = booking.bookedInOrgUnit;
  return host && host !== ouid
    ? t`Meeting with ${{ name: nameFromUnitId(host) }}`
    : meetingTitle(booking);
}

/** Saves an .ics file. Its id is the booking's, so a calendar never holds the meeting twice. */
export const addToCalendar = createWrite(
  'booking/addToCalendar',
  { failed: msg`Calendar file not made` },
  async ({ booking, ouid }: { booking: Booking; ouid: string }) => {
    const { createEvent } = await import('ics');
    const { value, error } = createEvent({
      uid: booking.identifier,
      productId: 'bizsetu',
      title: withNewlines(titleFor(booking, ouid)),
      description: withNewlines(booking.note ?? ''),
      start: timeOf(booking.appointmentStartTime) ?? NaN,
      duration: { minutes: MEETING_MINUTES },
    });
    if (!value) throw new Error(error?.message);
    saveFile(new Blob([foldedByOctets(value)]), 'meeting.ics', 'text/calendar');
  },
);
