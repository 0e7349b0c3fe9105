import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { countOf } from '@/domain/numbers';
import { apiPath } from '@/shared/http/address';
import { ApiError, toFailure } from '@/shared/http/failure';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import type { Notification } from './notification';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    notification: Records<Notification>;
  }
}

const fetchNotifications = createRead('notification/fetchList', (_: void, { api, showPartial }) =>
  api.list<Notification>('/notification', { onPage: showPartial }),
);

const slice = createSlice({
  name: 'notification',
  initialState: emptyRecords<Notification>('identifier'),
  reducers: {
    notificationClosed(state, { payload }: PayloadAction<{ closed: Notification; at: number }>) {
      recordSaved(state, payload.closed, payload.at);
    },
  },
  extraReducers(builder) {
    trackQuery(builder, fetchNotifications, (state) => state.lists);
  },
}).injectInto(slices);

/** Closes them one by one and stops at a failure. Those already closed stay closed. */
export const closeNotifications = createWrite(
  'notification/close',
  {
    done: ({ length }: Notification[]) =>
      length === 1
        ? 'Notification updated successfully'
        : `${countOf(length, 'notification')} closed`,
    failed: 'Updating notifications failed',
  },
  async (notifications: Notification[], { api, emit }) => {
    for (const [index, notification] of notifications.entries()) {
      const closed = { ...notification, status: 'CLOSED' };
      try {
        await api.put(apiPath`/notification/${closed.identifier}`, { data: closed });
      } catch (error) {
        const { kind, message } = toFailure(error);
        const progress = index > 0 ? `${index} of ${notifications.length} were closed. ` : '';
        throw new ApiError(kind, progress + message);
      }
      emit(slice.actions.notificationClosed({ closed, at: Date.now() }));
    }
  },
);

export const useNotifications = () => useList(fetchNotifications, undefined, slice.selectSlice);
