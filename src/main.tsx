import '@/app/prefetchFirstPage';
import '@/app/theme/fonts.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from '@/app/createApp';
import { SettingsErrorPage } from '@/app/SettingsErrorPage';
import { supportBrowserTranslation } from '@/shared/language/browserTranslation';
import { restoreLanguage } from '@/shared/language/language';
import { loadSettings } from '@/shared/settings/settings';

const container = document.getElementById('root');
if (!container) throw new TypeError('index.html has no #root element.');

supportBrowserTranslation();

// Not a top-level await: the first page imports this file's chunk, and would wait for it for ever.
void loadSettings()
  .then(
    async () => (await createApp()).element,
    (error: unknown) => restoreLanguage().then(() => <SettingsErrorPage error={error} />),
  )
  .then((page) => createRoot(container).render(<StrictMode>{page}</StrictMode>));
