import { screen, waitFor, within } from '@testing-library/dom';
import { beforeEach, afterEach, expect, test, vi } from 'vitest';
import { i18n } from '@/domain/i18n';
import { address, fill, openApp, press, reloadApp, user } from '../support/app';
import { calls, changeStored, findStored } from '../support/backend';
import { translatorInto } from '../support/catalogue';
import { TRACKER, watchDownloads, workTitled } from '../support/work';
import { showMenus } from '../support/menus';

beforeEach(showMenus);

const hi = translatorInto('hi');

afterEach(() => i18n.activate('en'));

async function chooseInMenu(name) {
  await user.click(await screen.findByLabelText(/^(Language|भाषा): /));
  await press(name, within(await screen.findByRole('menu')));
}

const expectLanguage = (code) =>
  waitFor(() => expect(document.documentElement.lang).toBe(`${code}-IN`));

test.each([
  [['hi-IN', 'en'], 'hi'],
  [['kok-IN', 'hi', 'en'], 'hi'],
  [['en-GB', 'hi'], 'en'],
  [['fr'], 'en'],
])('a first visit from a browser that wants %j is in %s', async (languages, code) => {
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(languages);
  await openApp('/login');
  await screen.findByText(code === 'hi' ? hi('Welcome back') : 'Welcome back');
  await expectLanguage(code);
});

test('?lang= sets the language on any address, and a later choice outlasts a reload', async () => {
  await openApp('/asha-foods/teams?lang=hi&q=sales', { as: 'owner' });
  await screen.findByText(hi('Teams'), { selector: 'h1' });
  expect(address()).toBe('/asha-foods/teams?q=sales');
  expect(document.title).toBe(`${hi('Teams')} · BizSetu`);
  await reloadApp();
  await screen.findByText(hi('Teams'), { selector: 'h1' });

  await chooseInMenu('English');
  await expectLanguage('en');
  await reloadApp();
  await screen.findByText('Teams', { selector: 'h1' });
});

test('changing the language keeps what is typed, and rewords the errors', async () => {
  await openApp('/asha-foods/create-work', { as: 'owner' });
  await fill({ 'Detail (optional)': 'Half typed' });
  await press('Create task');
  await screen.findByText('Title is required');

  await chooseInMenu('हिन्दी');
  await screen.findByText(hi('Title is required'));
  expect(screen.getByDisplayValue('Half typed')).toBeVisible();
  expect(within(screen.getByLabelText(hi('Main'))).getByText(hi('Documents'))).toBeVisible();
});

test('dates follow the language, and figures keep Latin digits', async () => {
  const { identifier } = workTitled('Offer a sampler box');
  changeStored('work', identifier, { dueDate: '2031-01-02' });
  await openApp(`${TRACKER}?lang=hi&identifier=${identifier}`, { as: 'owner' });
  expect(await within(await screen.findByRole('dialog')).findByText(/2 जन॰ 2031/)).toBeVisible();
});

test('a CSV file is in English whatever the screen is in', async () => {
  const downloads = watchDownloads();
  const texts = [];
  for (const [lang, button] of [
    ['en', 'Export CSV'],
    ['hi', hi('Export CSV')],
  ]) {
    await openApp(`/deccan-partners/loanreq-wq-dash?tab=1&allStatus=any&lang=${lang}`, {
      as: 'partner',
    });
    await screen.findAllByText('Asha Foods');
    await press(button);
    await waitFor(() => expect(downloads).toHaveLength(texts.length + 1));
    texts.push(await downloads.at(-1).blob.text());
  }
  expect(texts[0]).toContain('Approved');
  expect(texts[1]).toBe(texts[0]);
  expect(screen.getByText(hi('Export CSV'))).toBeVisible();
});

test('what is stored for others is in English', async () => {
  const [loan] = findStored('work', {
    type: 'LOANREQ',
    clientOrg: 'asha-foods',
    chosenAction: 'APPROVED',
  });
  await openApp(`/deccan-partners/loanreq-wq-dash?lang=hi&identifier=${loan.identifier}`, {
    as: 'partner',
  });
  await fill(
    { [hi('Status')]: 'OPEN' },
    within(await screen.findByRole('form', { name: hi('Assignment') })),
  );
  await press(hi('Update task details'));
  await press(hi('Undo and reopen'));
  await screen.findByText(hi('The applicant has been told'));
  expect(calls('POST /workline')[0].body.comment).toMatch(/^Reopened: \d+ [A-Z][a-z]{2} \d{4}$/);
  expect(calls('POST /work').at(-1).body.detail).toBe(
    'The earlier decision (Approved) no longer stands.',
  );
});

test('the palette finds a page by its English name too', async () => {
  await openApp('/asha-foods/teams?lang=hi', { as: 'owner' });
  await user.click(await screen.findByLabelText(hi('Go to')));
  await user.type(await screen.findByRole('combobox'), 'documents');
  expect(await screen.findByRole('option')).toHaveTextContent(hi('Documents'));
});
