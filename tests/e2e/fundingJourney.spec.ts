import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { generateReport } from './support/reportForm';
import { pdfText } from './support/pdfText';
import { expect, test } from './support/test';

async function expectAccessible(page) {
  // Nothing can run in the report's frame, axe included.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false });
  expect((await axe.analyze()).violations).toEqual([]);
}

test('a report becomes an investment request, a pitch watched and a meeting @journey', async ({
  visitAs,
  minimal,
}) => {
  test.slow();
  const owner = await visitAs('owner', { reducedMotion: 'reduce' });

  await test.step('the owner makes a report from an empty wizard', async () => {
    await owner.goto('/kaveri-looms/dprreq-dash');
    await generateReport(owner);
    await expect(owner.getByRole('article')).toContainText('Projected balance sheet');
    await expectAccessible(owner);
    await owner.getByRole('tab', { name: 'Standard report' }).click();
    const report = owner.frameLocator('iframe[title="Project report"]');
    await expect(report.getByRole('heading', { level: 1 })).toHaveText(
      minimal ? 'Detailed Project Report' : 'कावेरी Looms',
    );
    await expectAccessible(owner);
    await owner.getByRole('button', { name: 'Edit details' }).click();
    await expect(owner.getByText('Due to the bank')).toBeVisible();
    await expectAccessible(owner);
    await owner.getByRole('button', { name: 'Generate report' }).click();
  });

  await test.step('and asks for investment with it, typing nothing again', async () => {
    await owner.getByRole('button', { name: 'Ask for investment with this report' }).click();
    await owner.waitForURL('/kaveri-looms/create-investreq');
    await expect(owner.getByLabel('Business address')).toHaveValue(
      '5 Weavers Colony, Ilkal, Karnataka',
    );
    await owner.getByLabel('Step 4: Uploads and review').click();
    await expect(owner.getByText('कावेरी Looms project report.pdf')).toBeVisible();
    await owner.locator('[name=pitchVideo]').setInputFiles('src/sandbox/demo/assets/pitch.mp4');
    await expect(owner.getByLabel('Your pitch video')).toBeVisible();
    await owner.getByRole('button', { name: 'Submit' }).click();
    await expect(owner.getByText(/under review, for a project of ₹16,50,000/)).toBeVisible();
  });

  await test.step('the investor watches the pitch, takes the report and books', async () => {
    const investor = await visitAs('investor', { reducedMotion: 'reduce' });
    await investor.goto('/indus-angels/investreq-wq-dash-inv');
    await investor.getByRole('gridcell', { name: 'कावेरी Looms' }).click();
    const drawer = investor.getByRole('dialog');
    const video = drawer.locator('video');
    await video.evaluate((player) => player.play());
    await expect.poll(() => video.evaluate((player) => player.currentTime)).toBeGreaterThan(0.5);

    const download = investor.waitForEvent('download');
    await drawer.getByRole('button', { name: 'Download DPR' }).click();
    expect(pdfText(readFileSync(await (await download).path()))).toMatch(/Page 2 of \d/);

    await drawer.getByRole('link', { name: 'Book a meeting' }).click();
    await expect(investor.getByRole('region', { name: 'Past' })).toBeVisible();
    await expectAccessible(investor);
    await investor.getByRole('button', { name: 'Book a meeting' }).click();
    await investor.waitForURL('/indus-angels/appointment-dash');
  });

  await test.step('the partner sees the meeting', async () => {
    const partner = await visitAs('partner');
    await partner.getByRole('navigation', { name: 'Main' }).getByText('Meetings').click();
    await partner.getByRole('link', { name: 'investing in कावेरी Looms' }).click();
    await expect(partner.getByRole('heading', { level: 1 })).toHaveText(
      'Meeting requested by Indus Angels',
    );
  });
});
