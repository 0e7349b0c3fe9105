import '@/app/prefetchFirstPage';
import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from '@/app/createApp';
import { SettingsErrorPage } from '@/app/SettingsErrorPage';
import { loadSettings } from '@/shared/settings/settings';

const container = document.getElementById('root');
if (!container) throw new Error('index.html has no #root element.');

// Not a top-level await: the first page imports this file's chunk, and would wait for it for ever.
void loadSettings()
  .then(
    async () => (await createApp()).element,
    (error: unknown) => <SettingsErrorPage error={error} />,
  )
  .then((page) => createRoot(container).render(<StrictMode>{page}</StrictMode>));
