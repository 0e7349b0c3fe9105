import { useRef } from 'react';
import { requestRegistration, type Registration } from '@/resources/workorder/registration';
import type { Profile } from '@/session/profile';
import { selectGrants } from '@/session/sessionSlice';
import { syncSession } from '@/session/sessionThunks';
import { mayHaveSucceeded, toFailure } from '@/shared/http/failure';
import { paths } from '@/shared/paths/paths';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';

/** Tells the wait page that a registration was sent, even in a browser that could not store it. */
export interface WaitState {
  requestedAt: number;
}

export function useRegister(orgType: Registration['orgType'], profile: Profile) {
  const dispatch = useAppDispatch();
  const navigate = useNavigateAfterSave();

  const unitCountWhenAnswerLost = useRef<number>(undefined);
  const countUnits = () => dispatch((_, getState) => selectGrants(getState()).units.length);

  /** The API cannot list registrations, so look for the new unit in a refreshed token. */
  async function hasArrived() {
    if (unitCountWhenAnswerLost.current === undefined) return false;
    await dispatch(syncSession({ forceRefresh: true }));
    return countUnits() > unitCountWhenAnswerLost.current;
  }

  return async (registrationDetails: Registration['registrationDetails'], requestId: string) => {
    if (await hasArrived()) {
      navigate(paths.home, { replace: true });
      return;
    }
    try {
      await dispatch(
        requestRegistration({ orgType, registrationDetails, profile, requestId }),
      ).unwrap();
    } catch (error) {
      if (mayHaveSucceeded(toFailure(error))) unitCountWhenAnswerLost.current ??= countUnits();
      dispatch(syncSession({ forceRefresh: true })).catch(() => undefined);
      throw error;
    }
    const state: WaitState = { requestedAt: Date.now() };
    navigate(paths.registrationCompleted, { replace: true, state });
  };
}
