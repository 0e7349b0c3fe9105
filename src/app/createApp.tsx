import { Provider } from 'react-redux';
import { startSession, syncSession } from '@/session/sessionThunks';
import { provideTokens } from '@/shared/http/send';
import { createRouter } from './router/createRouter';
import { createStore } from './store';
import { AppTheme } from './theme/AppTheme';

/** Starts the app. The settings must be loaded first. */
export async function createApp() {
  const store = createStore();
  provideTokens((options) => store.dispatch(syncSession(options)));
  // Neither waits for the other: the sign-in is checked while the first page downloads.
  const stopSession = store.dispatch(startSession());
  const router = await createRouter();

  return {
    element: (
      <Provider store={store}>
        <AppTheme>
          <router.Router />
        </AppTheme>
      </Provider>
    ),
    stop() {
      stopSession();
      router.dispose();
    },
  };
}
