import { fillRequest } from './support/loanForm';
import { expect, logIn, test } from './support/test';

const menuOf = (page) => page.getByRole('navigation', { name: 'Main' });

test('a new user sees just what their role allows, and a change reaches them in one refresh @journey', async ({
  visitAs,
}) => {
  const admin = await visitAs('owner');
  await menuOf(admin).getByRole('link', { name: 'Users' }).click();
  await admin.getByRole('link', { name: 'Add a user' }).click();
  await admin.getByRole('textbox', { name: 'Username' }).fill('ravi@example.com');
  await admin.getByRole('button', { name: 'Check' }).click();
  await admin.getByLabel('Full name').fill('Ravi Kumar');
  await admin.getByLabel('Phone').fill('98765 43210');
  await admin.getByLabel('Password', { exact: true }).fill('Welcome#2027');
  await admin.getByLabel('Confirm password').fill('Welcome#2027');
  await admin.getByLabel('Org role').selectOption('User');
  await admin.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(admin.getByRole('gridcell', { name: 'Ravi Kumar', exact: true })).toBeVisible();
  await admin.reload();
  await expect(admin.getByRole('button', { name: 'Account: Asha Kulkarni' })).toBeVisible();

  const ravi = await visitAs();
  await ravi.clock.install();
  await ravi.goto('/_sandbox/mail');
  await ravi.getByRole('link', { name: 'Verify e-mail' }).click();
  await logIn(ravi, 'ravi@example.com', 'Welcome#2027');
  await expect(ravi).toHaveURL('/asha-foods/dashboard');
  await expect(menuOf(ravi).getByRole('link', { name: 'Loan', exact: true })).toBeVisible();
  await expect(menuOf(ravi).getByRole('link', { name: /^(Users|Branches)$/ })).toHaveCount(0);
  await ravi.goto('/asha-foods/orgusers');
  await expect(ravi).toHaveURL('/permission-error');
  await ravi.getByRole('link', { name: 'Go to my home' }).click();
  await expect(menuOf(ravi)).toBeVisible();

  await admin.getByRole('link', { name: 'Edit Ravi Kumar' }).click();
  await admin.getByRole('button', { name: 'Remove User' }).click();
  await admin.getByLabel('Org role').selectOption('Admin');
  await admin.getByRole('button', { name: 'Update' }).click();
  await expect(admin).toHaveURL('/asha-foods/orguser/ravi@example.com');

  await ravi.clock.fastForward(60_000);
  await menuOf(ravi).getByRole('link', { name: 'Users' }).click();
  await expect(ravi.getByRole('gridcell', { name: 'Sameer Shaikh', exact: true })).toBeVisible();
});

test('someone added from another business keeps their own @journey', async ({ visitAs }) => {
  const admin = await visitAs('owner');
  await admin.goto('/asha-foods/create-org-user');
  await admin.getByRole('textbox', { name: 'Username' }).fill('other@example.com');
  await admin.getByRole('button', { name: 'Check' }).click();
  await admin.getByLabel('Full name').fill('Omar Koya');
  await admin.getByLabel('Org role').selectOption('User');
  await admin.getByRole('button', { name: 'Yes' }).click();
  await expect(admin.getByRole('gridcell', { name: 'Omar Koya', exact: true })).toBeVisible();

  const omar = await visitAs('other');
  await omar.getByRole('button', { name: 'Switch unit' }).click();
  await expect(omar.getByRole('menuitem', { name: 'Malabar Tools' })).toBeVisible();
  await expect(omar.getByRole('menuitem', { name: 'Asha Foods' })).toBeVisible();
});

test('a business moved to another partner sends its next request there, and to its investors', async ({
  visitAs,
}) => {
  const root = await visitAs('root');
  await menuOf(root).getByRole('link', { name: 'Partner mapping' }).click();
  await root.getByRole('link', { name: 'Assign channel partner to Malabar Tools' }).click();
  await root.getByLabel('New channel partner').selectOption('Deccan Partners');
  await root.getByRole('button', { name: 'Update channel partner mapping' }).click();
  await expect(root.getByRole('article', { name: 'Malabar Tools' })).toContainText(
    'Deccan Partners',
  );

  const owner = await visitAs('other');
  await owner.goto('/malabar-tools/create-investreq');
  await fillRequest(owner, { loanType: '', businessName: 'Malabar Forge' });
  for (const [input, name, mimeType] of [
    ['dpr', 'report.pdf', 'application/pdf'],
    ['pitchVideo', 'pitch.mp4', 'video/mp4'],
  ]) {
    await owner
      .locator(`input[name=${input}]`)
      .setInputFiles({ name, mimeType, buffer: Buffer.from(name) });
  }
  await expect(owner.getByRole('button', { name: /^Delete / })).toHaveCount(2);
  await owner.getByRole('button', { name: 'Submit' }).click();
  await expect(owner.getByText('All steps completed')).toBeVisible();

  const partner = await visitAs('partner');
  await menuOf(partner).getByRole('link', { name: 'Businesses' }).click();
  await expect(partner.getByRole('article', { name: 'Malabar Tools' })).toBeVisible();
  await partner.goto('/deccan-partners/investreq-wq-dash?tab=1');
  await expect(partner.getByRole('gridcell', { name: 'Malabar Forge' })).toBeVisible();

  const investor = await visitAs('investor');
  await investor.goto('/indus-angels/investreq-wq-dash-inv');
  await expect(investor.getByRole('gridcell', { name: 'Malabar Forge' })).toBeVisible();
});
