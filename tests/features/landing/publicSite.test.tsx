import { screen, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { expectAddress, openApp, press } from '../../support/app';
import { calls, changeSettings } from '../../support/backend';

const headingsUnder = (title) =>
  within(screen.getByText(title).closest('section'))
    .getAllByRole('heading', { level: 3 })
    .map((heading) => heading.textContent);

test('the landing page gives the offerings, tools and price without a call', async () => {
  await openApp('/');
  await screen.findByText('₹15,000');
  expect(headingsUnder('Everything a growing business asks for')).toEqual([
    'Investor support',
    'Financial support',
    'Mentor and monitoring',
    'Market study',
    'ERP solution',
    'Project reports',
    'Analytical tools',
    'Virtual community',
  ]);
  expect(headingsUnder('And the tools to run it')).toEqual([
    'Accounting software',
    'HR software',
    'UPI integration',
    'CRM',
    'Analytics',
  ]);
  expect(screen.getAllByText('Get started')[0]).toHaveAttribute('href', '/login');
  expect(calls('')).toEqual([]);
});

test.each([
  ['owner', '/asha-foods/dashboard'],
  ['investor', '/indus-angels/inv-user-home'],
  ['partner', '/deccan-partners/cp-user-home'],
])('the landing page sends %s to %s', async (person, home) => {
  await openApp('/', { as: person });
  await expectAddress(home);
});

test('contacts and links come from the settings', async () => {
  changeSettings({
    BIZSETU_SUPPORT_PHONE: '+91 (80) 2345-6789',
    BIZSETU_HEAD_OFFICE: '9 Fort Road',
    BIZSETU_USEFUL_LINKS: 'Rates = https://example.org/?a=1; Forms=https://example.org/forms',
  });
  await openApp('/help');
  const call = (await screen.findByText('Call us, 24x7')).closest('a');
  expect(call).toHaveAttribute('href', 'tel:+918023456789');
  const footer = within(screen.getByRole('contentinfo'));
  expect(footer.getByText('9 Fort Road')).toBeVisible();
  expect(footer.getByText('Rates')).toHaveAttribute('href', 'https://example.org/?a=1');
  expect(footer.getByText('Forms')).toHaveAttribute('href', 'https://example.org/forms');
  await press('FAQ');
  await expectAddress('/login?redirect=%2Ffaq');
});

test('a legal page is a marked sample until the operator supplies text, which stays text', async () => {
  changeSettings({ BIZSETU_REFUNDS_TEXT: 'Our promise:\r\n<b>Seven</b> days.' });
  await openApp('/terms');
  expect(await screen.findByText(/This is sample text/)).toBeVisible();
  await press('Refund policy');
  expect(await screen.findByText('Our promise', { selector: 'h2' })).toBeVisible();
  expect(screen.getByText('<b>Seven</b> days.')).toBeVisible();
  expect(screen.queryByText(/This is sample text/)).toBeNull();
});

test.each([
  ['BIZSETU_CRM_URL', 'http://crm.example.com'],
  ['BIZSETU_USEFUL_LINKS', 'Rates=example.org'],
])('%s cannot be %s', (name, value) => {
  expect(() => changeSettings({ [name]: value })).toThrow(`${name} must be`);
});
