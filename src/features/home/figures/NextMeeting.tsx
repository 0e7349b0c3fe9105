import { Link as TextLink } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatDateTime } from '@/domain/dates';
import { meetingTitle } from '@/resources/booking/booking';
import {
  useOwnBookingList,
  useOwnMeetingsPage,
  useUpcomingMeetings,
} from '@/resources/booking/bookingSlice';
import { useUnit } from '@/session/useUnit';
import { Amount, Detail, Figure } from './Figure';

export function NextMeeting() {
  const { paths } = useUnit();
  const doesTheBooking = useOwnBookingList() === 'made';
  const { to } = useOwnMeetingsPage();
  return (
    <Figure title="Next meeting" to={to} load={useUpcomingMeetings()}>
      {([next]) => {
        const [day, time] = formatDateTime(next?.appointmentStartTime).split(', ');
        return (
          <>
            <Amount value={day || 'None booked'}>{time}</Amount>
            <Detail>
              {next ? (
                <TextLink component={Link} to={paths.booking(next.identifier)}>
                  {meetingTitle(next)}
                </TextLink>
              ) : (
                doesTheBooking && (
                  <TextLink component={Link} to={paths.newBooking}>
                    Book a meeting
                  </TextLink>
                )
              )}
            </Detail>
          </>
        );
      }}
    </Figure>
  );
}
