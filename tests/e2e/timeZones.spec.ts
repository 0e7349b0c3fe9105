import { expect, test } from './support/test';

for (const timezoneId of ['America/Los_Angeles', 'Asia/Kolkata']) {
  test(`a due date keeps its day through two saves in ${timezoneId}`, async ({ visitAs }) => {
    const page = await visitAs('owner', { timezoneId });
    const dialog = page.getByRole('dialog');
    async function save(button) {
      const answer = page.waitForResponse((response) =>
        /^(POST|PUT) .*\/work\b/.test(`${response.request().method()} ${response.url()}`),
      );
      await dialog.getByRole('button', { name: button }).click();
      expect((await answer).request().postData()).toContain('"dueDate":"2037-03-12');
    }

    await page.goto('/asha-foods/apps/ticketapp?tab=1');
    await page.getByRole('button', { name: 'Add ticket' }).click();
    await dialog.getByLabel('Title').fill('Renew the licence');
    await dialog.getByLabel('Due date').fill('2037-03-12');
    await save('Create ticket');

    await page.reload();
    await page.getByRole('gridcell', { name: 'Renew the licence' }).click();
    await expect(dialog.getByLabel('Due date')).toHaveValue('2037-03-12');
    await dialog.getByLabel('Priority').selectOption('P2');
    await save('Update ticket');

    await page.goto('/asha-foods/apps/ticketapp?tab=1');
    await expect(page.getByRole('row', { name: 'Renew the licence' })).toContainText('12 Mar 2037');
  });
}
