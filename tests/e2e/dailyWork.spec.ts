import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessible';
import { expect, test } from './support/test';

const TRACKER = '/asha-foods/apps/ticketapp';

const file = (name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(`About ${name}`) });
const lane = (page, name) => page.getByRole('region', { name, exact: true });
const card = (within, name) => within.getByRole('button', { name });

async function moveRightByKeyboard(page, title, to) {
  await card(page, title).focus();
  await page.keyboard.press('Space');
  await expect(page.getByText(/^Picked up from/)).toBeAttached();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText(`Over ${to}.`)).toBeAttached();
  await page.keyboard.press('Space');
}

async function moveByMouse(page, title, to) {
  await card(page, title).hover();
  const { x, y, width, height } = await card(page, title).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 10, y + height / 2);
  await expect(page.getByText(/^Picked up from/)).toBeAttached();
  const target = await lane(page, to).boundingBox();
  await page.mouse.move(target.x + target.width / 2, y + height / 2, { steps: 4 });
  await expect(page.getByText(`Over ${to}.`)).toBeAttached();
  await page.mouse.up();
}

test('a ticket is created with files, assigned, moved, discussed and done @journey', async ({
  visitAs,
}) => {
  const title = 'Replace the mixer belt';
  const page = await visitAs('owner', { reducedMotion: 'reduce' });
  const dialog = page.getByRole('dialog');

  await test.step('it is created with two files', async () => {
    await page.goto(`${TRACKER}?tab=1`);
    await page.getByRole('button', { name: 'Add ticket' }).click();
    await dialog.getByLabel('Title').fill(title);
    await dialog
      .getByLabel('Attachments')
      .setInputFiles([file('योजना a+b.txt'), file('quote.txt')]);
    await expect(dialog.getByText('quote.txt')).toBeVisible();
    await dialog.getByRole('button', { name: 'Create ticket' }).click();
    await expect(dialog).toBeHidden();

    await page.getByRole('gridcell', { name: title }).click();
    await expect(dialog.getByText('quote.txt')).toBeVisible();
    const downloading = page.waitForEvent('download');
    await dialog.getByRole('button', { name: 'Download योजना a+b.txt' }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toBe('About योजना a+b.txt');
  });

  await test.step('its file is among the documents, and leads back to it', async () => {
    const ticket = page.url();
    await page.goto('/asha-foods/document-dash');
    await page.getByRole('gridcell', { name: 'quote.txt' }).first().click();
    await dialog.getByRole('link', { name: title }).click();
    await expect(page.getByRole('dialog', { name: title })).toBeVisible();
    await page.goto(ticket);
  });

  await test.step('it is assigned', async () => {
    await dialog.getByLabel('Assignee').selectOption('Sameer Shaikh');
    await dialog.getByRole('button', { name: 'Update ticket' }).click();
    await expect(page.getByText('Ticket updated successfully')).toBeVisible();
    await dialog.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('a move shows at once, and is taken back when it fails', async () => {
    await page.getByRole('button', { name: 'Board' }).click();
    await expect(card(lane(page, 'Assigned'), title)).toBeVisible();
    await expectAccessible(page);

    let holdSave;
    const heldSave = new Promise((resolve) => (holdSave = resolve));
    await page.route('**/work/*?publishToApiTopic=true', holdSave, { times: 1 });
    await moveByMouse(page, title, 'In progress');
    await expect(card(lane(page, 'In progress'), title)).toBeVisible();
    await (await heldSave).fulfill({ status: 500, json: { error: 'Try later' } });
    await expect(page.getByText('The ticket was moved back: Try later')).toBeVisible();
    await expect(card(lane(page, 'Assigned'), title)).toBeVisible();
  });

  await test.step('it is moved by keyboard, and commented on', async () => {
    await moveRightByKeyboard(page, title, 'In progress');
    await expect(card(lane(page, 'In progress'), title)).toBeFocused();
    await page.keyboard.press('Enter');
    await dialog.getByRole('textbox', { name: 'Add a comment' }).fill('The belt has arrived.');
    await dialog.getByRole('button', { name: 'Comment', exact: true }).click();
    await expect(dialog.getByRole('listitem')).toContainText('The belt has arrived.');
    await dialog.getByRole('button', { name: 'Close' }).click();
    await expect(dialog).toBeHidden();
  });

  await test.step('it is done, and a pasted address shows it so', async () => {
    const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
    await moveRightByKeyboard(page, title, 'Done');
    await saved;
    await page.goto(`${TRACKER}?tab=1&allStatus=done`);
    await expect(page.getByRole('row', { name: title })).toContainText('DoneSameer Shaikh');
    await expectAccessible(page);
  });
});

test('a team is created, gains a member, and its task reaches them', async ({ visitAs }) => {
  const owner = await visitAs('owner');
  await owner.getByRole('navigation', { name: 'Main' }).getByText('Teams').click();
  await owner.getByRole('link', { name: 'Add a team' }).click();
  await owner.getByLabel('Name').fill('Dispatch');
  await owner.getByRole('button', { name: 'Register' }).click();

  await owner.getByRole('link', { name: 'Dispatch', exact: true }).click();
  await owner.getByRole('tab', { name: 'Users' }).click();
  await owner.getByRole('link', { name: 'Add user' }).click();
  await owner.getByLabel('User', { exact: true }).selectOption('staff@example.com');
  await owner.getByLabel('Role').selectOption('Member');
  await owner.getByRole('button', { name: 'Create' }).click();
  await expect(owner.getByRole('row', { name: 'Sameer Shaikh' })).toContainText('Member');

  await owner.getByRole('link', { name: 'Add task' }).click();
  await owner.getByLabel('Title').fill('Book the courier');
  await owner.getByLabel('Assignee').selectOption('Sameer Shaikh');
  await owner.getByRole('button', { name: 'Create task' }).click();
  await expect(owner).toHaveURL(/\/board$/);

  const staff = await visitAs('staff');
  await staff.goto(owner.url());
  await expect(
    staff
      .getByRole('tabpanel', { name: 'My tasks' })
      .getByRole('row', { name: 'Book the courier' }),
  ).toContainText('To Sameer Shaikh');
});

test('a document’s text is previewed as text, even when it is HTML', async ({ visitAs }) => {
  const page = await visitAs('staff');
  await page.goto('/asha-foods/document-dash');
  await page.getByRole('button', { name: 'Add document' }).click();
  const notes = { name: 'notes.txt', mimeType: 'text/html', buffer: Buffer.from('<b>चाय</b>') };
  await page.getByLabel('File', { exact: true }).setInputFiles(notes);
  await expect(page.getByText('notes.txt')).toBeVisible();
  await page.getByRole('button', { name: 'Upload' }).click();
  await page.getByRole('gridcell', { name: 'notes.txt' }).first().click();
  await expect(page.frameLocator('iframe').locator('body')).toHaveText('<b>चाय</b>');
});
