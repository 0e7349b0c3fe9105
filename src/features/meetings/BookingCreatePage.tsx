import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/Page';
import { Panel } from '@/shared/ui/Panel';
import { NewBookingForm } from './NewBookingForm';

export default function BookingCreatePage() {
  const { paths } = useUnit();
  return (
    <Page
      title="Book Appointment with Channel Partner"
      description="It appears among their meetings as soon as you book it."
      back={{ to: paths.appointments, label: 'Appointments' }}
      narrow
    >
      <Panel>
        <NewBookingForm />
      </Panel>
    </Page>
  );
}
