import type { Messages } from '@lingui/core';
import { i18n, inLanguage, switchLanguage } from '@/domain/i18n';
import { LANGUAGES, type Language } from '@/locales/languages';
import { defineEntry } from '../storage/entries';

const catalogues = import.meta.glob<{ messages: Messages }>('../../locales/*.po');

const asLanguage = (code: unknown) =>
  (Object.keys(LANGUAGES) as Language[]).find((known) => known === code);

const entry = defineEntry('language', 1, { parse: asLanguage });

/** The language is stored per device, not per user, since the login page needs it too. */
const DEVICE = { username: '' };

let lastRequested: Language;

const catalogueOf = async (language: Language) => catalogues[`../../locales/${language}.po`]?.();

/** Writes text for someone else to read, in a language that may not be the user's. */
export async function writeIn(language: Language, write: () => string): Promise<string> {
  i18n.load(language, (await catalogueOf(language))?.messages ?? {});
  return inLanguage(language, write);
}

/** Downloads a language's text and switches to it, unless another has been asked for since. */
export async function loadLanguage(language: Language): Promise<void> {
  lastRequested = language;
  const catalogue = await catalogueOf(language);
  if (language !== lastRequested) return;
  i18n.load(language, catalogue?.messages ?? {});
  switchLanguage(language);
}

async function activate(language: Language): Promise<void> {
  await loadLanguage(language);
  document.documentElement.lang = `${i18n.locale}-IN`;
}

/** Rejects, and changes nothing, if the language's text cannot be downloaded. */
export async function chooseLanguage(language: Language): Promise<void> {
  await activate(language);
  entry.write(DEVICE, language);
}

/** Reads `?lang=` and removes it, so that a reload cannot undo a later choice. */
function takeLanguageFromAddress(): Language | undefined {
  const url = new URL(location.href);
  const language = asLanguage(url.searchParams.get('lang')?.toLowerCase().split('-')[0]);
  if (!language) return undefined;
  url.searchParams.delete('lang');
  history.replaceState(history.state, '', url);
  entry.write(DEVICE, language);
  return language;
}

/** Picks the first language available from: the URL, local storage, the browser, English. */
export function preferredLanguage(): Language {
  const browsers = navigator.languages.map((tag) => asLanguage(tag.split('-')[0])).find(Boolean);
  return takeLanguageFromAddress() ?? entry.read(DEVICE) ?? browsers ?? 'en';
}

/** Falls back to English if the language's text cannot be downloaded. */
export const restoreLanguage = (language = preferredLanguage()): Promise<void> =>
  activate(language).catch(() => activate('en'));

/** Follows a choice made in another tab. Returns the function that stops doing so. */
export function syncLanguageAcrossTabs(): () => void {
  function follow({ key }: StorageEvent) {
    const language = key === entry.keyOf(DEVICE) && entry.read(DEVICE);
    // If the download fails, this tab stays as it is.
    if (language) activate(language).catch(() => undefined);
  }
  window.addEventListener('storage', follow);
  return () => window.removeEventListener('storage', follow);
}
