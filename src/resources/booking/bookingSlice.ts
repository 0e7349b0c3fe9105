import { createSlice, nanoid } from '@reduxjs/toolkit';
import { useMemo } from 'react';
import { useUnit } from '@/session/useUnit';
import { apiPath } from '@/shared/http/address';
import { decodePage, decodeRecord } from '@/shared/http/envelope';
import { ApiError } from '@/shared/http/failure';
import { createdRow, recordCreated } from '@/shared/store/created';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordDeleted, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import type { Load } from '@/shared/store/useLoad';
import { useList, useRecord } from '@/shared/store/useRecords';
import { splitByTime, type Booking, type BookingList } from './booking';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    booking: Records<Booking>;
  }
}

const ALL_DATES = { fromDate: '2022-01-01', toDate: '2222-12-30' };

const fetchBookings = createRead('booking/fetchList', (list: BookingList, { api, showPartial }) =>
  api.list<Booking>('/booking', {
    query: { bookedByCurrentOrgUnit: list === 'made' || undefined, ...ALL_DATES },
    onPage: showPartial,
  }),
);

/** The backend answers with a list of one, which may come as a detail's `data`. */
const fetchBooking = createRead('booking/fetch', async (identifier: string, { api }) => {
  const body = await api.call({ method: 'GET', path: apiPath`/booking/${identifier}` });
  const [booking] = decodePage(Array.isArray(body) ? body : (decodeRecord(body).data ?? body)).rows;
  if (!booking) throw new ApiError('notFound');
  return booking as Booking;
});

export const createBooking = createWrite(
  'booking/create',
  { done: 'Booking created successfully', failed: 'Booking creation failed' },
  async (fields: Pick<Booking, 'description' | 'appointmentStartTime' | 'note'>, { api }) => {
    const name = `CP Appointment ${nanoid(8)}`;
    const booking = { name, ...fields, bookInParent: true, type: 'booking' };
    const query = { bookInParentOrg: true };
    return createdRow<Booking>(booking, await api.post<Booking>('/booking', booking, { query }));
  },
);

export const deleteBooking = createWrite(
  'booking/delete',
  { done: 'Booking deleted successfully', failed: 'Delete booking failed' },
  (identifier: string, { api }) => api.delete(apiPath`/booking/${identifier}`),
);

const slice = createSlice({
  name: 'booking',
  initialState: emptyRecords<Booking>('identifier'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchBookings, (state) => state.lists);
    trackQuery(builder, fetchBooking, (state) => state.details);
    builder
      .addCase(createBooking.fulfilled, (state, { payload, meta }) => {
        recordCreated(state, payload, meta.at);
      })
      .addCase(deleteBooking.fulfilled, (state, { meta }) => {
        recordDeleted(state, meta.arg, meta.at);
      });
  },
}).injectInto(slices);

export const useBookings = (list: BookingList) => useList(fetchBookings, list, slice.selectSlice);

export const useBooking = (identifier: string) =>
  useRecord(fetchBooking, identifier, slice.selectSlice);

/** Partners and the platform are booked with. Every other unit does the booking. */
export function useOwnBookingList(): BookingList {
  const { type } = useUnit();
  return type === 'cp' || type === 'ROOT' || type === 'SYSTEM' ? 'calendar' : 'made';
}

/** The page that shows that list, and is in the unit's menu. */
export function useOwnMeetingsPage() {
  const { paths } = useUnit();
  return useOwnBookingList() === 'made'
    ? { to: paths.appointments, label: 'Appointments' }
    : { to: paths.bookings, label: 'Meetings' };
}

/** The active unit's meetings that are still to come, soonest first. */
export function useUpcomingMeetings(): Load<Booking[]> {
  const load = useBookings(useOwnBookingList());
  const data = useMemo(() => load.data && splitByTime(load.data).upcoming, [load.data]);
  return { ...load, data };
}
