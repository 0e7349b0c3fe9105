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
    /** Also true if the profile failed to load. The user's first unit is then the default. */
    isKnown: !profile.loading,
    ouid: defaultUnitOf(profile.data, units),
  };
}
