import { createAsyncThunk } from '@reduxjs/toolkit';
import { apiPath } from '@/shared/http/address';
import { createApi } from '@/shared/http/api';
import type { Stored } from '@/shared/http/envelope';
import { toFailure, type Failure } from '@/shared/http/failure';
import type { RootState } from '@/shared/store/rootReducer';

export type Profile = Stored<
  {
    name: string;
    email: string;
    phone_number: string;
    cognitoStatus: string;
    policies: string[];
    roles: string[];
    /** `investor`, `cp` or `incubator`. A business owner has none. */
    usertype: string;
    defaultOrg: string;
    defaultOrgType: string;
    subscriptionStatus: string;
    paymentDetails: Record<string, unknown>;
    bizRegistrationStatus: string;
  },
  'username'
>;

/** Not a scoped read: the profile belongs to the user, so a unit switch must not drop it. */
export const fetchOwnProfile = createAsyncThunk<
  Profile,
  string,
  { state: RootState; serializedErrorType: Failure }
>(
  'session/fetchOwnProfile',
  (username, { getState }) =>
    createApi(getState().scope).get<Profile>(apiPath`/userprofile/${username}`),
  { serializeError: toFailure },
);
