import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { ABOUT_PARAM } from '@/resources/booking/meetingAbout';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { Page } from '@/shared/ui/Page';
import { Panel } from '@/shared/ui/Panel';
import { Section } from '@/shared/ui/Section';
import { Meetings } from './Meetings';
import { NewBookingForm } from './NewBookingForm';

/** The meetings that this unit has asked for. With `about`, a new one is ready above them. */
export default function AppointmentsPage() {
  const { paths, chain } = useUnit();
  const [params] = useQueryParams();
  const about = params.get(ABOUT_PARAM);
  const hasParent = chain.length > 1;

  return (
    <Page
      title="Appointments"
      description="Schedule a meeting with your channel partner."
      action={
        hasParent &&
        !about && (
          <Button variant="contained" component={Link} to={paths.newBooking} startIcon={<Add />}>
            Schedule Meeting
          </Button>
        )
      }
      narrow
    >
      {about && (
        <Panel>
          <Section title="Book Appointment with Channel Partner" level={2}>
            <NewBookingForm about={about} />
          </Section>
        </Panel>
      )}
      <Meetings
        list="made"
        emptyTitle="No Appointments"
        emptyHint="Your channel partner can help with a loan, a project report or an investment."
      />
    </Page>
  );
}
