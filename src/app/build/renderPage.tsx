import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import createEmotionServer from '@emotion/server/create-instance';
import { renderToString } from 'react-dom/server';
import { createMemoryRouter } from 'react-router-dom';
import type { Language } from '@/locales/languages';
import { signedOut } from '@/session/sessionSlice';
import { loadLanguage } from '@/shared/language/language';
import { applySettings } from '@/shared/settings/settings';
import { App } from '../App';
import { createRoutes } from '../router/createRoutes';
import { createStore } from '../store';

/** No page shows the required ones. The notice is here so that its place is rendered. */
const STAND_IN_SETTINGS = {
  BIZSETU_API_URL: '/unused',
  BIZSETU_COURSES_API_URL: '/unused',
  BIZSETU_DPR_API_URL: '/unused',
  BIZSETU_COGNITO_USER_POOL_ID: 'unused_0',
  BIZSETU_COGNITO_CLIENT_ID: 'unused',
  BIZSETU_NOTICE: '…',
};

/** A page as a visitor first sees it, and the styles that it uses. */
export async function renderPage(path: string, language: Language) {
  applySettings(STAND_IN_SETTINGS);
  await loadLanguage(language);
  const store = createStore();
  store.dispatch(signedOut());
  const router = createMemoryRouter(await createRoutes(path), { initialEntries: [path] });

  const cache = createCache({ key: 'css' });
  const emotion = createEmotionServer(cache);
  const { html, styles } = emotion.extractCriticalToChunks(
    renderToString(
      <CacheProvider value={cache}>
        <App store={store} router={router} />
      </CacheProvider>,
    ),
  );
  return { html, styles: styles.map(({ css }) => css) };
}
