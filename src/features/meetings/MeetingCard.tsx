import ChevronRight from '@mui/icons-material/ChevronRight';
import EventOutlined from '@mui/icons-material/EventOutlined';
import HistoryOutlined from '@mui/icons-material/HistoryOutlined';
import { Box, ListItemButton, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { isUpcoming, meetingTitle, type Booking } from '@/resources/booking/booking';
import { useUnit } from '@/session/useUnit';
import { IconBadge } from '@/shared/ui/display/IconBadge';
import { meetingTime } from './meetingTime';

export function MeetingCard({ booking }: { booking: Booking }) {
  const { paths } = useUnit();
  return (
    <li>
      <ListItemButton component={Link} to={paths.booking(booking.identifier)} sx={{ gap: 2, p: 2 }}>
        <IconBadge icon={isUpcoming(booking) ? EventOutlined : HistoryOutlined} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="h3" component="p" color="textPrimary">
            {meetingTime(booking)}
          </Typography>
          <Typography color="textPrimary" noWrap>
            {booking.note}
          </Typography>
          <Typography variant="body2" color="textSecondary" noWrap>
            {meetingTitle(booking)}
          </Typography>
        </Box>
        <ChevronRight fontSize="small" color="action" />
      </ListItemButton>
    </li>
  );
}
