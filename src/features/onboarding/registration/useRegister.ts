import { requestRegistration, type Registration } from '@/resources/workorder/registration';
import type { Profile } from '@/session/profile';
import { syncSession } from '@/session/sessionThunks';
import { paths } from '@/shared/paths/paths';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';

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
    navigate(paths.registrationCompleted, { replace: true });
  };
}
