import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { Meetings } from './Meetings';

export default function BookingsPage() {
  const { name, chain, paths } = useUnit();
  return (
    <Page
      title={t`Meetings`}
      description={t`Everything booked in the diary of ${name}.`}
      action={
        chain.length > 1 && (
          <Button variant="outlined" component={Link} to={paths.newBooking}>
            <Trans>Book a meeting</Trans>
          </Button>
        )
      }
      narrow
    >
      <Meetings
        list="calendar"
        emptyTitle={t`No meetings found`}
        emptyHint={t`A meeting appears here as soon as someone books it.`}
      />
    </Page>
  );
}
