import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { Meetings } from './Meetings';

export default function BookingsPage() {
  const { name, chain, paths } = useUnit();
  return (
    <Page
      title="Meetings"
      description={`Everything booked in the diary of ${name}.`}
      action={
        chain.length > 1 && (
          <Button variant="outlined" component={Link} to={paths.newBooking}>
            Book a meeting
          </Button>
        )
      }
      narrow
    >
      <Meetings
        list="calendar"
        emptyTitle="No meetings found"
        emptyHint="A meeting appears here as soon as someone books it."
      />
    </Page>
  );
}
