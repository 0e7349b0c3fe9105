import { useAppDispatch, useAppSelector } from '@/shared/store/hooks';
import type { Load } from '@/shared/store/load';
import { fetchOwnProfile, type Profile } from './profile';
import { selectSession, selectUser } from './sessionSlice';
import type { User } from './user';

/** The signed-in user. Only for pages that need a sign-in. */
export function useUser(): User {
  const user = useAppSelector(selectUser);
  if (!user) throw new TypeError('This page needs a sign-in, but its route does not ask for one.');
  return user;
}

/** The user's own profile, which is fetched when they sign in. */
export function useOwnProfile(): Load<Profile> {
  const dispatch = useAppDispatch();
  const { username } = useUser();
  const { data, error, requestId } = useAppSelector((state) => selectSession(state).profile);
  return {
    data,
    error,
    loading: requestId !== undefined || !(data ?? error),
    reload: () => void dispatch(fetchOwnProfile(username)),
  };
}
