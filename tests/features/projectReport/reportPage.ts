import { screen, waitFor } from '@testing-library/dom';
import { expect, vi } from 'vitest';
import { openApp, press } from '../../support/app';

export const WIZARD = '/kaveri-looms/dprreq-dash';
export const keyOf = (name) => `bizsetu:owner%40example.com:${name}:kaveri-looms`;

/** The form as version 1 of both the draft and the last report holds it. */
// prettier-ignore
export const VALUES = {
  business: {
    name: 'Kaveri Looms', nature: 'Sarees', industry: 'Trading', entityType: 'LLP', yearsInBusiness: '2', phoneNumber: '9876543210',
    addressLine1: '5 Weavers Colony', addressLine2: 'Ilkal', addressLine3: 'Karnataka', addressLine4: '587125',
  },
  owner: { name: 'Asha', phoneNumber: '9876543210' },
  projectCapex: { machinery: '10 lakh' },
  ticked: { projectCapex: { machinery: true } },
};

export const store = (name, value, version = 1) =>
  localStorage.setItem(keyOf(name), JSON.stringify({ version, value }));

export async function openAtStep(step, changes = {}, version = 2) {
  store(
    'draft.report',
    { step: step - 1, submissionId: 'a', values: { ...VALUES, ...changes } },
    version,
  );
  await openApp(WIZARD, { as: 'owner' });
  await screen.findByText(`Step ${step} of 6`);
}

export const fullReportOnScreen = () =>
  screen.findByLabelText('Full report', { selector: '[role=article]' });

export async function generate() {
  await press('Generate report');
  return fullReportOnScreen();
}

export const expectEstimate = (pattern) =>
  waitFor(() =>
    expect(screen.getByText('Your estimate').closest('section')).toHaveTextContent(pattern),
  );

/** Presses a button, and resolves with the file that it saves. */
export async function downloadBy(button, container) {
  const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:report');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  saved.mockClear();
  await press(button, container);
  await waitFor(() => expect(saved).toHaveBeenCalled());
  return saved.mock.calls[0][0];
}
