import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { parseGrants, parseUnitGrants } from '@/domain/policies';
import type { Failure } from '@/shared/http/failure';
import { slices } from '@/shared/store/rootReducer';
import { fetchOwnProfile, type Profile } from './profile';
import type { User } from './user';

interface Session {
  /**
   * `unreachable`: a stored sign-in could not be checked at start-up.
   * `expired`: it ended without a logout, so `user` stays and nothing of theirs is cleared.
   */
  status: 'restoring' | 'unreachable' | 'signedOut' | 'signedIn' | 'expired';
  user?: User;
  failure?: Failure;
  /** `requestId` is set while a request is under way. */
  profile: { requestId?: string; data?: Profile; error?: Failure };
}

declare module '@/shared/store/rootReducer' {
  interface Slices {
    session: Session;
  }
}

const initialState: Session = { status: 'restoring', profile: {} };

const slice = createSlice({
  name: 'session',
  initialState,
  reducers: {
    signedIn: (session, { payload: user }: PayloadAction<User>) => ({
      status: 'signedIn',
      user,
      profile: session.user?.username === user.username ? session.profile : {},
    }),
    signedOut: (): Session => ({ status: 'signedOut', profile: {} }),
    signInLapsed(session) {
      session.status = session.user ? 'expired' : 'signedOut';
      delete session.failure;
    },
    /** Also ignores any pending fetch, which would return the old profile. */
    profileSaved(session, { payload: profile }: PayloadAction<Profile>) {
      if (session.user?.username === profile.username) session.profile = { data: profile };
    },
    restoreFailed: (_, { payload: failure }: PayloadAction<Failure>) => ({
      status: 'unreachable',
      failure,
      profile: {},
    }),
  },
  extraReducers: (builder) =>
    builder
      .addCase(fetchOwnProfile.pending, (session, { meta }) => {
        session.profile = { requestId: meta.requestId, data: session.profile.data };
      })
      .addCase(fetchOwnProfile.fulfilled, (session, { meta, payload }) => {
        if (session.profile.requestId === meta.requestId) session.profile = { data: payload };
      })
      .addCase(fetchOwnProfile.rejected, (session, { meta, error }) => {
        if (session.profile.requestId !== meta.requestId) return;
        session.profile = { data: session.profile.data, error };
      }),
}).injectInto(slices);

export const { signedIn, signedOut, signInLapsed, profileSaved, restoreFailed } = slice.actions;

export const selectSession = slice.selectSlice;

/** The token keeps the name that the user signed up with, so the profile's comes first. */
export const selectUser = createSelector(
  [
    (state: Parameters<typeof selectSession>[0]) => selectSession(state).user,
    (state: Parameters<typeof selectSession>[0]) => selectSession(state).profile.data?.name,
  ],
  (user, name) => (user && name && name !== user.name ? { ...user, name } : user),
);

export const selectGrants = createSelector(
  [(state: Parameters<typeof selectSession>[0]) => selectSession(state).user],
  (user) => ({
    units: parseUnitGrants(user?.policies ?? ''),
    teams: parseGrants(user?.teamPolicies ?? ''),
    apps: parseGrants(user?.appPolicies ?? ''),
  }),
);
