// A made-up language, served in place of the Hindi catalogue. It has no plain Latin letter and is
// half as long again as English, so text that is not translated, or does not fit, stands out.
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { checkSettings } from '../../../src/shared/settings/schema';
import { readCatalogue } from '../../support/catalogue';

const LETTERS = 'àƀçðéƒĝĥîĵķļɱñôþǫŕšţûṽŵẋýž';

const disguise = (text) =>
  text
    .replace(/[aeiou]/gi, '$&$&')
    .replace(/[a-z]/gi, (letter) => LETTERS[parseInt(letter, 36) - 10]);

const messages = Object.fromEntries(
  Object.entries(readCatalogue('hi')).map(([id, { message }]) => [
    id,
    compileMessage(message, disguise),
  ]),
);

/** What is the same in every language: units, keys, initials and the languages' own names. */
const NEVER_TRANSLATED = /^(kB|MB|Ctrl K|am|pm|[A-Z]{1,2}\d?|English|Shishu|Kishor|Tarun)$/;

/** In the page: switches language as another tab would, which also works under an open dialog. */
export async function switchTo(language) {
  const key = 'bizsetu::language:';
  localStorage.setItem(key, JSON.stringify({ version: 1, value: language }));
  dispatchEvent(new StorageEvent('storage', { key }));
  while (!document.documentElement.lang.startsWith(language))
    await new Promise(requestAnimationFrame);
}

/** In the page: every text that a reader or a screen reader is given. */
function textsOnPage() {
  const texts = [document.title];
  // The report is for a bank, and is in English whatever the user's language.
  const report = '[role=article] > [lang=en]';
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest(`style, noscript, #old-browser, pre, [id^=rfd-], ${report}`))
      texts.push(data);
  }
  for (const name of ['aria-label', 'title', 'placeholder', 'alt']) {
    for (const element of document.querySelectorAll(`body [${name}]`))
      if (!element.closest(report)) texts.push(element.getAttribute(name));
  }
  return texts;
}

/** Resolves with a function that switches to the made-up language, and with one that lists what stays in English. */
export async function installPseudoLanguage(page) {
  const body = `export const messages = ${JSON.stringify(messages)}`;
  await page.route('**/assets/hi-*.js', (route) =>
    route.fulfill({ body, contentType: 'text/javascript' }),
  );

  // Latin text may stay only if it came from the backend, the settings or the keyboard.
  const known = new Set();
  function learn(value) {
    if (typeof value !== 'string') return Object.values(value ?? {}).forEach(learn);
    // A file's name comes inside its address.
    known.add(value).add(value.replaceAll('%20', ' '));
  }
  learn(checkSettings(await (await page.request.get('/settings.json')).json()).settings);
  const isCsv = (response) => response.headers()['content-type']?.startsWith('text/csv');
  const dataIn = (response) => (isCsv(response) ? response.text() : response.json());
  page.on('response', (response) => void dataIn(response).then(learn, () => {}));
  await page.reload();

  async function untranslated() {
    const data = [...known].join('\n');
    const phrases = (await page.evaluate(textsOnPage)).flatMap(
      (text) => text.match(/[a-z]+(?: [a-z]+)*/gi) ?? [],
    );
    // A unit that the user may not read is named after its id.
    const isData = (phrase) =>
      data.includes(phrase) ||
      (phrase.includes(' ') && data.includes(phrase.toLowerCase().replaceAll(' ', '-')));
    return [...new Set(phrases)].filter(
      (phrase) => !NEVER_TRANSLATED.test(phrase) && !isData(phrase),
    );
  }

  async function switchToPseudo() {
    const fields = page.locator('input, textarea');
    learn(await fields.evaluateAll((all) => all.map(({ value }) => value)));
    await page.evaluate(switchTo, 'hi');
  }

  return { switchToPseudo, untranslated };
}
