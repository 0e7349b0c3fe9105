import { createSlice, nanoid, type PayloadAction } from '@reduxjs/toolkit';

export interface Toast {
  severity: 'success' | 'error';
  message: string;
}

type ShownToast = Toast & { id: string };

const MOST_AT_ONCE = 3;

export const toastSlice = createSlice({
  name: 'toasts',
  initialState: [] as ShownToast[],
  reducers: {
    toastShown: {
      prepare: (toast: Toast) => ({ payload: { ...toast, id: nanoid() } }),
      reducer: (toasts, { payload }: PayloadAction<ShownToast>) =>
        [...toasts.filter(({ message }) => message !== payload.message), payload].slice(
          -MOST_AT_ONCE,
        ),
    },
    toastDismissed: (toasts, { payload }: PayloadAction<string>) =>
      toasts.filter(({ id }) => id !== payload),
  },
});

export const { toastShown, toastDismissed } = toastSlice.actions;
