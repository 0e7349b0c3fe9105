import { msg, t } from '@lingui/core/macro';
import { createSlice, nanoid } from '@reduxjs/toolkit';
import { useMemo } from 'react';
import { formatDateTime } from '@/domain/dates';
import { readActiveUnitAgain } from '@/session/unitSlice';
import { useUnit } from '@/session/useUnit';
import { apiPath } from '@/shared/http/address';
import { decodePage } from '@/shared/http/envelope';
import { ApiError } from '@/shared/http/failure';
import { createdRow, createRecord } from '@/shared/store/createRecord';
import { deriveLoad, type Load } from '@/shared/store/load';
import { createRecordsAdapter, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList, useRecord } from '@/shared/store/useRecords';
import { splitByTime, type Booking, type BookingList } from './booking';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    booking: Records<Booking>;
  }
}

const ALL_DATES = { fromDate: '2022-01-01', toDate: '2222-12-30' };

const bookings = createRecordsAdapter<Booking, BookingList>({
  name: 'booking',
  selectId: (booking) => booking.identifier,
});

const queryOf = (list: BookingList) => ({
  bookedByCurrentOrgUnit: list === 'made' || undefined,
  ...ALL_DATES,
});

const fetchBookings = createRead('booking/fetchList', (list: BookingList, { api, showPartial }) =>
  api.list<Booking>('/booking', { query: queryOf(list), onPage: showPartial }),
);

/** The backend returns a one-item list, which may be wrapped in `data`. */
const fetchBooking = createRead('booking/fetch', async (identifier: string, { api }) => {
  const body = await api.call({ method: 'GET', path: apiPath`/booking/${identifier}` });
  const [booking] = decodePage(body).rows;
  if (!booking) throw new ApiError('notFound');
  return booking as Booking;
});

export const createBooking = createWrite(
  'booking/create',
  { done: msg`Meeting booked successfully`, failed: msg`Booking the meeting failed` },
  (fields: Pick<Booking, 'description' | 'appointmentStartTime' | 'note'>, context) =>
    createRecord(bookings, fields, context, {
      async send() {
        const unit = await readActiveUnitAgain(context);
        const booking = {
          // eslint-disable-next-line lingui/no-unlocalized-strings -- stored for others, so in English
          name: `CP Appointment ${nanoid(8)}`,
          ...fields,
          bookInParent: true,
          type: 'booking',
        };
        const options = { query: { bookInParentOrg: true }, unit };
        return createdRow<Booking>(
          booking,
          await context.api.post<Booking>('/booking', booking, options),
        );
      },
      list: () => context.api.list<Booking>('/booking', { query: queryOf('made') }),
      matchOn: ['appointmentStartTime', 'note'],
      nameOf: (booking) => `${formatDateTime(booking.appointmentStartTime)}: ${booking.note ?? ''}`,
    }),
);

export const deleteBooking = createWrite(
  'booking/delete',
  { done: msg`Meeting deleted successfully`, failed: msg`Deleting the meeting failed` },
  async (identifier: string, { api, dispatchIfCurrent }) => {
    await api.delete(apiPath`/booking/${identifier}`);
    dispatchIfCurrent(bookings.deleted(identifier));
  },
);

createSlice({
  name: 'booking',
  initialState: bookings.initialState,
  reducers: {},
  extraReducers: (builder) => bookings.addCases(builder, fetchBookings, fetchBooking),
}).injectInto(slices);

export const useBookings = (list: BookingList) => useList(bookings, fetchBookings, list);

export const useBooking = (identifier: string) => useRecord(bookings, fetchBooking, identifier);

/** Partners and the platform receive bookings. All other units make them. */
export function useOwnBookingList(): BookingList {
  const { type } = useUnit();
  return type === 'cp' || type === 'ROOT' || type === 'SYSTEM' ? 'calendar' : 'made';
}

/** The page that shows that list, and is in the unit's menu. */
export function useOwnMeetingsPage() {
  const { paths } = useUnit();
  return useOwnBookingList() === 'made'
    ? { to: paths.appointments, label: t`Meetings` }
    : { to: paths.bookings, label: t`Meetings` };
}

/** The active unit's meetings that are still to come, soonest first. */
export function useUpcomingMeetings(): Load<Booking[]> {
  const load = useBookings(useOwnBookingList());
  const data = useMemo(() => load.data && splitByTime(load.data).upcoming, [load.data]);
  return deriveLoad(load, data);
}
