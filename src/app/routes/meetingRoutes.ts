import EventOutlined from '@mui/icons-material/EventOutlined';
import { UNIT_PAGES } from '@/shared/paths/unitPages';
import type { UnitRoute } from './route';

export const meetingRoutes: UnitRoute[] = [
  {
    path: UNIT_PAGES.appointments,
    title: 'Meetings',
    page: () => import('@/features/meetings/AppointmentsPage'),
    permission: 'AppointmentDash',
    membersOnly: true,
    menu: [
      {
        group: 'Funding',
        icon: EventOutlined,
        label: 'Meetings',
        units: ['biz', 'inv', 'inc', null],
      },
    ],
  },
  {
    path: UNIT_PAGES.bookings,
    title: 'Meetings',
    page: () => import('@/features/meetings/BookingsPage'),
    permission: 'BookingDash',
    membersOnly: true,
    under: UNIT_PAGES.appointments,
    menu: [
      { group: 'Funding', icon: EventOutlined, units: ['cp', 'ROOT'] },
      { group: 'Work', icon: EventOutlined, units: ['SYSTEM'] },
    ],
  },
  {
    path: UNIT_PAGES.newBooking,
    title: 'Book a meeting',
    page: () => import('@/features/meetings/BookingCreatePage'),
    permission: 'CreateBooking',
    membersOnly: true,
    under: UNIT_PAGES.appointments,
  },
  {
    path: UNIT_PAGES.booking,
    title: 'Meeting',
    page: () => import('@/features/meetings/BookingDetailsPage'),
    permission: 'BookingDetails',
    membersOnly: true,
    under: UNIT_PAGES.appointments,
  },
];
