import { useAppSelector } from '@/shared/store/hooks';
import { defaultUnitOf } from './homePaths';
import { selectGrants } from './sessionSlice';
import { useOwnProfile } from './useUser';

/** The unit for pages with none in their address. It is undefined for a user who has no unit. */
export function useDefaultUnit() {
  const profile = useOwnProfile();
  const { units } = useAppSelector(selectGrants);
  return {
    profile,
    /** A profile that fails to load does not hold the user up: their first unit stands in. */
    isKnown: !profile.loading,
    ouid: defaultUnitOf(profile.data, units),
  };
}
