import { Provider } from 'react-redux';
import { startSession, syncSession } from '@/session/sessionThunks';
import { provideTokens } from '@/shared/http/send';
import { restoreLanguage, syncLanguageAcrossTabs } from '@/shared/language/language';
import { createRouter } from './router/createRouter';
import { createStore } from './store';
import { AppTheme } from './theme/AppTheme';

/** Starts the app. The settings must be loaded first. */
export async function createApp() {
  const store = createStore();
  provideTokens((options) => store.dispatch(syncSession(options)));
  // Neither waits for the other: the sign-in is checked while the first page downloads.
  const stopSession = store.dispatch(startSession());
  // This takes `lang` out of the address, so it starts before the router reads that.
  const languageRestored = restoreLanguage();
  const stopLanguageSync = syncLanguageAcrossTabs();
  const router = await createRouter();
  await languageRestored;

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
      stopLanguageSync();
      router.dispose();
    },
  };
}
