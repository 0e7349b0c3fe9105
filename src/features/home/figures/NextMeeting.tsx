import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link as TextLink } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatDate, formatTime } from '@/domain/dates';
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
    <Figure title={t`Next meeting`} to={to} load={useUpcomingMeetings()}>
      {([next]) => {
        const start = next?.appointmentStartTime;
        return (
          <>
            <Amount figure={formatDate(start) || t`None booked`}>{formatTime(start)}</Amount>
            <Detail>
              {next ? (
                <TextLink component={Link} to={paths.booking(next.identifier)}>
                  {meetingTitle(next)}
                </TextLink>
              ) : (
                doesTheBooking && (
                  <TextLink component={Link} to={paths.newBooking}>
                    <Trans>Book a meeting</Trans>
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
