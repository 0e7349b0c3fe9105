import { createSlice, isFulfilled, nanoid, type PayloadAction } from '@reduxjs/toolkit';

export interface Toast {
  severity: 'success' | 'error';
  message: string;
  /** The write that it reports on. When that write next succeeds, its failure is dismissed. */
  source?: string;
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
  extraReducers: (builder) =>
    builder.addMatcher(isFulfilled, (toasts, { type }) => {
      const others = toasts.filter(({ source }) => `${source ?? ''}/fulfilled` !== type);
      return others.length < toasts.length ? others : toasts;
    }),
});

export const { toastShown, toastDismissed } = toastSlice.actions;
