import { screen, waitFor, within } from '@testing-library/dom';
import { beforeEach, expect, test } from 'vitest';
import { dialogNamed, TRACKER, workTitled } from '../support/work';
import { expectAddress, openApp, user } from '../support/app';
import { showMenus } from '../support/menus';

beforeEach(showMenus);

// jsdom has no layout.
beforeEach(() => void (Element.prototype.scrollIntoView ??= () => {}));

async function search(text, shortcut = '{Control>}k{/Control}') {
  await screen.findByLabelText('Go to');
  await user.keyboard(shortcut);
  const palette = await screen.findByRole('dialog', { name: 'Go to' });
  await user.keyboard(text);
  return () =>
    within(palette)
      .queryAllByRole('option')
      .map((option) => option.textContent);
}

test('it finds a loaded ticket by its words, and opens it', async () => {
  const title = 'Renew the food safety licence';
  await openApp(TRACKER, { as: 'owner' });
  await screen.findByText(title);
  const found = await search('LICENCE food');
  expect(found()).toEqual([`${title}Assigned`]);
  await user.keyboard('{Enter}');
  await dialogNamed(title);
  await expectAddress(`${TRACKER}?identifier=${workTitled(title).identifier}`);
});

test('it switches to another of the user’s units', async () => {
  await openApp('/asha-foods/teams', { as: 'owner' });
  const found = await search('looms', '{Meta>}k{/Meta}');
  await waitFor(() => expect(found()).toEqual(['Kaveri LoomsSwitch unit']));
  await user.keyboard('{Enter}');
  expect(await screen.findByLabelText('Switch unit: Kaveri Looms')).toBeInTheDocument();
});

test('it offers only pages that the user may open, and the arrows choose among them', async () => {
  await openApp('/asha-foods/teams', { as: 'staff' });
  const found = await search('loan requests');
  expect(found()).toEqual([]);
  await user.clear(document.activeElement);
  await user.keyboard('task');
  expect(found()).toEqual(['TasksPage', 'Add taskPage']);
  await user.keyboard('{ArrowDown}{Enter}');
  await expectAddress('/asha-foods/create-work');
});
