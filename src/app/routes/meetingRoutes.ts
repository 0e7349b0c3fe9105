import EventOutlined from '@mui/icons-material/EventOutlined';
import type { UnitRoute } from './route';

export const meetingRoutes: UnitRoute[] = [
  {
    path: 'appointment-dash',
    title: 'Appointments',
    page: () => import('@/features/meetings/AppointmentsPage'),
    permission: 'AppointmentDash',
    membersOnly: true,
    menu: [
      {
        group: 'Funding',
        icon: EventOutlined,
        label: 'CP Appointments',
        units: ['biz', 'inv', 'inc', null],
      },
    ],
  },
  {
    path: 'booking-dash',
    title: 'Meetings',
    page: () => import('@/features/meetings/BookingsPage'),
    permission: 'BookingDash',
    membersOnly: true,
    under: 'appointment-dash',
    menu: [
      { group: 'Funding', icon: EventOutlined, units: ['cp', 'ROOT'] },
      { group: 'Work', icon: EventOutlined, units: ['SYSTEM'] },
    ],
  },
  {
    path: 'create-booking',
    title: 'Book an appointment',
    page: () => import('@/features/meetings/BookingCreatePage'),
    permission: 'CreateBooking',
    membersOnly: true,
    under: 'appointment-dash',
  },
  {
    path: 'booking/:bookingId',
    title: 'Meeting',
    page: () => import('@/features/meetings/BookingDetailsPage'),
    permission: 'BookingDetails',
    membersOnly: true,
    under: 'appointment-dash',
  },
];
