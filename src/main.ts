// The first script. It stays small and free of React, so that it runs while the app downloads.
import '@/app/theme/fonts.css';
import { openFirstRoute } from '@/app/boot/firstRoute';
import { showPrerendered } from '@/app/boot/prerendered';
import { ApiError } from '@/shared/http/failure';
import { preferredLanguage, restoreLanguage } from '@/shared/language/language';
import { loadSettings } from '@/shared/settings/settings';

const container = document.getElementById('root');
if (!container) throw new TypeError('index.html has no #root element.');

const language = preferredLanguage();
const languageRestored = restoreLanguage(language);
const settingsLoaded = loadSettings();
const app = import('@/app/start');
const page = openFirstRoute();
const prerendered = page && showPrerendered(container, { page, language }, settingsLoaded);

// Not a top-level await: the app imports this file's chunk, and would wait for it for ever.
void Promise.allSettled([app, settingsLoaded, prerendered, languageRestored]).then(
  async ([code, settings, shown]) => {
    if (code.status === 'rejected') showNotLoaded();
    else if (settings.status === 'rejected') code.value.showSettingsError(container, settings.reason);
    else await code.value.start(container, shown.status === 'fulfilled' ? shown.value : undefined);
  },
);

function showNotLoaded() {
  const notice = document.createElement('p');
  notice.id = 'not-loaded';
  notice.setAttribute('role', 'alert');
  notice.textContent = new ApiError('notLoaded').message;
  document.getElementById('splash')?.remove();
  document.body.prepend(notice);
}
