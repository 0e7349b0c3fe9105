import { createSlice, isAnyOf, isFulfilled, isPending, isRejected } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { useAppDispatch, useAppSelector } from './hooks';
import { slices, type RootState } from './rootReducer';

/** The menus wait no longer than this for a page whose data is slow. */
const PATIENCE_MS = 500;

declare module './rootReducer' {
  interface Slices {
    opening: { isOver: boolean; pendingCalls: number };
  }
}

const slice = createSlice({
  name: 'opening',
  initialState: { isOver: false, pendingCalls: 0 },
  reducers: {
    ended(opening) {
      opening.isOver = true;
    },
  },
  extraReducers: (builder) =>
    builder
      .addMatcher(isPending(), (opening) => {
        if (!opening.isOver) opening.pendingCalls++;
      })
      .addMatcher(isAnyOf(isFulfilled(), isRejected()), (opening) => {
        if (opening.pendingCalls > 0) opening.pendingCalls--;
      }),
}).injectInto(slices);

const selectIsOpening = (state: RootState) =>
  state.scope.ouid !== null && !slice.selectSlice(state).isOver;

/** True from a switch of unit until its first page has been painted with its data. */
export const useIsOpening = () => useAppSelector(selectIsOpening);

/** Ends the opening of a unit that has been entered. */
export function useEndOpening(isEntered: boolean): void {
  const dispatch = useAppDispatch();
  const isWaiting = useAppSelector((state) => slice.selectSlice(state).pendingCalls > 0);
  useEffect(() => {
    if (!isEntered) return;
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => {
      timer = window.setTimeout(() => dispatch(slice.actions.ended()), isWaiting ? PATIENCE_MS : 0);
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [dispatch, isEntered, isWaiting]);
}
