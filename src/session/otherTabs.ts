import { settings } from '@/shared/settings/settings';

const LOGOUT_KEY = 'bizsetu.logout';

const tokenKeyPrefix = () =>
  `CognitoIdentityServiceProvider.${settings().BIZSETU_COGNITO_CLIENT_ID}.`;

/** Looks where Amplify keeps its tokens, before Amplify or the settings have loaded. */
export function hasStoredSignIn(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.endsWith('.LastAuthUser'));
  } catch {
    return false;
  }
}

/** Tells other tabs that the user logged out, since tokens also vanish when a session expires. */
export function announceLogout(): void {
  try {
    localStorage.setItem(LOGOUT_KEY, 'now');
    localStorage.removeItem(LOGOUT_KEY);
  } catch {
    // If storage is full, other tabs still see that the tokens were removed.
  }
}

interface Listeners {
  onLogout: () => void;
  onTokensChanged: () => void;
}

/** Returns the function that stops listening. */
export function followOtherTabs({ onLogout, onTokensChanged }: Listeners): () => void {
  const listener = ({ key, newValue }: StorageEvent) => {
    if (key === LOGOUT_KEY && newValue) onLogout();
    // A null key means that storage was cleared.
    if (key === null || (key.startsWith(tokenKeyPrefix()) && key.endsWith('.idToken'))) {
      onTokensChanged();
    }
  };
  window.addEventListener('storage', listener);
  return () => window.removeEventListener('storage', listener);
}
