import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import EventOutlined from '@mui/icons-material/EventOutlined';
import { Button, Paper, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { splitByTime, type Booking, type BookingList } from '@/resources/booking/booking';
import { useBookings } from '@/resources/booking/bookingSlice';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Section } from '@/shared/ui/layout/Section';
import { MeetingCard } from './MeetingCard';

const AT_A_TIME = 20;

function MeetingGroup({
  title,
  empty,
  bookings,
}: {
  title: string;
  empty: string;
  bookings: Booking[];
}) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <Section title={title} level={2}>
      {bookings.length === 0 ? (
        <Typography color="textSecondary">{empty}</Typography>
      ) : (
        <Paper component="ul" sx={{ m: 0, p: 0.5, listStyle: 'none' }}>
          {bookings.slice(0, shown).map((booking) => (
            <MeetingCard key={booking.identifier} booking={booking} />
          ))}
        </Paper>
      )}
      {bookings.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>
          <Trans>Show more</Trans>
        </Button>
      )}
    </Section>
  );
}

interface Props {
  list: BookingList;
  emptyTitle: string;
  emptyHint: string;
}

export function Meetings({ list, emptyTitle, emptyHint }: Props) {
  return (
    <LoadBoundary
      load={useBookings(list)}
      errorTitle={t`Could not load meetings`}
      skeleton={<CardsSkeleton />}
      empty={<EmptyState icon={EventOutlined} title={emptyTitle} hint={emptyHint} />}
    >
      {(bookings) => {
        const { upcoming, past } = splitByTime(bookings);
        return (
          <Stack spacing={4}>
            <MeetingGroup
              title={t`Upcoming`}
              empty={t`No upcoming meetings.`}
              bookings={upcoming}
            />
            <MeetingGroup title={t`Past`} empty={t`No past meetings.`} bookings={past} />
          </Stack>
        );
      }}
    </LoadBoundary>
  );
}
