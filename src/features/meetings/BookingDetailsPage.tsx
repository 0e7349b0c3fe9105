import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import EventAvailableOutlined from '@mui/icons-material/EventAvailableOutlined';
import EventBusyOutlined from '@mui/icons-material/EventBusyOutlined';
import { Chip } from '@mui/material';
import { useParams } from 'react-router-dom';
import { isUpcoming, meetingTitle, type Booking } from '@/resources/booking/booking';
import { deleteBooking, useBooking, useOwnMeetingsPage } from '@/resources/booking/bookingSlice';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import { usePersonName } from '@/resources/orguser/usePersonName';
import { useUnit } from '@/session/useUnit';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import { DeleteButton } from '@/shared/ui/buttons/DeleteButton';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { addToCalendar } from './addToCalendar';
import { meetingTime } from './meetingTime';

function BookingFacts({ booking }: { booking: Booking }) {
  const { ouid, name } = useUnit();
  const nameOf = usePersonName();
  const host = booking.bookedInOrgUnit;
  return (
    <Facts>
      <Fact label={t`When`}>{meetingTime(booking)}</Fact>
      <Fact label={t`Status`}>
        <Chip
          {...(isUpcoming(booking) ? { label: t`Upcoming`, color: 'info' } : { label: t`Past` })}
        />
      </Fact>
      <Fact label={t`Reference`}>{booking.name}</Fact>
      <Fact label={t`Booked by`}>{nameOf(booking.bookedByUser)}</Fact>
      <Fact label={t`Booked with`}>{host === ouid ? name : nameFromUnitId(host)}</Fact>
      <Fact label={t`Note`} wide>
        {booking.note}
      </Fact>
    </Facts>
  );
}

export default function BookingDetailsPage() {
  const { bookingId = '' } = useParams();
  const { ouid } = useUnit();
  const dispatch = useAppDispatch();
  const leave = useNavigateAfterSave();
  const load = useBooking(bookingId);
  const booking = load.data;
  const back = useOwnMeetingsPage();

  async function remove() {
    await dispatch(deleteBooking(bookingId)).unwrap();
    leave(back.to, { replace: true });
  }

  if (load.error?.kind === 'notFound') {
    return (
      <Page title={t`Meeting`} back={back} narrow>
        <EmptyState
          icon={EventBusyOutlined}
          title={t`This was cancelled`}
          hint={t`The meeting has been removed for both sides.`}
        />
      </Page>
    );
  }

  const actions = booking && (
    <>
      <DeleteButton onDelete={remove}>
        <Trans>The meeting will be removed for both sides. Let the other side know.</Trans>
      </DeleteButton>
      {isUpcoming(booking) && (
        <ActionButton
          variant="contained"
          startIcon={<EventAvailableOutlined />}
          onClick={() => dispatch(addToCalendar({ booking, ouid }))}
        >
          <Trans>Add to calendar</Trans>
        </ActionButton>
      )}
    </>
  );

  return (
    <Page title={booking ? meetingTitle(booking) : t`Meeting`} back={back} action={actions} narrow>
      <LoadBoundary load={load} errorTitle={t`Could not load this meeting`}>
        {(loaded) => (
          <Panel>
            <BookingFacts booking={loaded} />
          </Panel>
        )}
      </LoadBoundary>
    </Page>
  );
}
