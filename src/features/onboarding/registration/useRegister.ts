import { requestRegistration, type Registration } from '@/resources/workorder/registration';
import type { Profile } from '@/session/profile';
import { syncSession } from '@/session/sessionThunks';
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

  return async (registrationDetails: Registration['registrationDetails'], requestId: string) => {
    try {
      await dispatch(
        requestRegistration({ orgType, registrationDetails, profile, requestId }),
      ).unwrap();
    } catch (error) {
      // An order whose answer was lost may still have made the unit, and a new token would show it.
      dispatch(syncSession({ forceRefresh: true })).catch(() => undefined);
      throw error;
    }
    const state: WaitState = { requestedAt: Date.now() };
    navigate(paths.registrationCompleted, { replace: true, state });
  };
}
