import { t } from '@lingui/core/macro';
import EventOutlined from '@mui/icons-material/EventOutlined';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { meetingAbout } from '@/resources/booking/meetingAbout';
import { businessNameOf } from '@/resources/work/businessName';
import type { WorkItem } from '@/resources/work/workItem';
import { useUnit } from '@/session/useUnit';

/** Starts a meeting with the channel partner, about the businesses behind `requests`. */
export function ScheduleButton({ requests }: { requests: WorkItem[] }) {
  const { paths } = useUnit();
  const businesses = requests.flatMap((request) => businessNameOf(request) || []);
  return (
    <Button
      variant="contained"
      component={Link}
      to={meetingAbout(paths, businesses)}
      startIcon={<EventOutlined />}
    >
      {requests.length > 1
        ? t`Book a meeting about these ${{ count: requests.length }}`
        : t`Book a meeting`}
    </Button>
  );
}
