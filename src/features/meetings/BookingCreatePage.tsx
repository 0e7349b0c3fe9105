import { t } from '@lingui/core/macro';
import { useOwnMeetingsPage } from '@/resources/booking/bookingSlice';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { NewBookingForm } from './NewBookingForm';

export default function BookingCreatePage() {
  const host = nameFromUnitId(useUnit().chain.at(-2));
  return (
    <Page
      title={t`Book a meeting with your channel partner`}
      description={
        host
          ? t`${host} will see it as soon as you book it.`
          : t`This unit has nobody above it to book with.`
      }
      back={useOwnMeetingsPage()}
      narrow
    >
      <Panel>
        <NewBookingForm />
      </Panel>
    </Page>
  );
}
