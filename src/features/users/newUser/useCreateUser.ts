import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { createAccount, createProfile } from '@/resources/user/userSlice';
import { useAppDispatch } from '@/shared/store/hooks';
import { toastShown } from '@/shared/store/toasts';
import { useRunOnce } from '../useRunOnce';
import type { NewUser } from './newUserForm';

/** Makes an account and then its profile. If only the profile fails, only that is tried again. */
export function useCreateUser(username: string) {
  const dispatch = useAppDispatch();
  const once = useRunOnce();
  const [isSignedUp, setIsSignedUp] = useState(false);

  async function create({ name, email, phone_number, password }: NewUser) {
    const details = { username, name, email, phone_number };
    await once('account', async () => {
      const { existed } = await dispatch(createAccount({ ...details, password })).unwrap();
      const message = t`This account had been signed up before, and keeps the password it has`;
      if (existed) dispatch(toastShown({ severity: 'success', message }));
      setIsSignedUp(true);
    });
    await once('profile', () => dispatch(createProfile({ ...details, policies: [] })).unwrap());
  }

  return { create, isSignedUp };
}
