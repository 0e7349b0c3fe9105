import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { expect, test, vi } from 'vitest';
import { localMinute } from '@/features/meetings/bookingForm';
import { expectAddress, fill, openApp, press } from '../../support/app';
import { as, calls, failWith, intercept } from '../../support/backend';

const group = (name) => screen.findByRole('region', { name });
const startField = () => screen.findByLabelText('Start time');
const chooseStart = async (value) => fireEvent.change(await startField(), { target: { value } });

test('a booking starts a week on at 10:30, and reaches the partner', async () => {
  await openApp('/kaveri-looms/appointment-dash', { as: 'owner' });
  expect(await screen.findByText('No meetings found')).toBeVisible();
  expect(calls('GET /booking')[0].search).toBe(
    '?bookedByCurrentOrgUnit=true&fromDate=2022-01-01&toDate=2222-12-30',
  );
  await press('Book a meeting');
  await fill({ Note: ' Looms, and a loan ' });
  intercept('POST /booking', failWith(500, { error: 'Try later' }), { once: true });
  await press('Book a meeting');
  await screen.findByText('Booking the meeting failed: Try later');
  await press('Book a meeting');
  await expectAddress('/kaveri-looms/appointment-dash');
  expect(await group('Upcoming')).toHaveTextContent('Looms, and a loan');

  const start = new Date(Date.now() + 7 * 86_400_000);
  start.setHours(10, 30, 0, 0);
  const { body, search } = calls('POST /booking').at(-1);
  expect(search).toBe('?bookInParentOrg=true');
  expect(body).toEqual({
    name: expect.stringMatching(/^CP Appointment \S+$/),
    description: 'Meeting requested by Kaveri Looms',
    appointmentStartTime: start.toISOString(),
    note: 'Looms, and a loan',
    bookInParent: true,
    type: 'booking',
  });

  await openApp('/deccan-partners/booking-dash', { as: 'partner' });
  expect(await group('Upcoming')).toHaveTextContent(
    /paneer.*flaking line.*Looms, and a loan.*Rehearse/,
  );
  expect(await group('Past')).toHaveTextContent(/sanction letter.*first look.*Which papers/);

  // A partner books with the platform, and comes back to its own diary.
  await press('Book a meeting');
  expect(await screen.findByText('BizSetu will see it as soon as you book it.')).toBeVisible();
  await press('Cancel');
  await expectAddress('/deccan-partners/booking-dash');
});

test('the time and note are required, and a time that has passed meanwhile is refused', async () => {
  await openApp('/asha-foods/create-booking', { as: 'owner' });
  await chooseStart('');
  await press('Book a meeting');
  expect(await screen.findByText('Start time is required')).toBeVisible();
  expect(screen.getByText('Note is required')).toBeVisible();

  await chooseStart(localMinute(new Date(Date.now() + 5 * 60_000)));
  await fill({ Note: 'Soon' });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 6 * 60_000 });
  await press('Book a meeting');
  expect(await screen.findByText('Date not valid')).toBeVisible();
  expect(calls('POST /booking')).toEqual([]);
});

test('Add to calendar saves the instant, with the note kept as text', async () => {
  const note = 'Rates; terms,\nEND:VEVENT\rURL:x';
  const booking = { appointmentStartTime: '2099-03-12T05:00:00.000Z', note };
  const { body } = await as('owner', 'asha-foods')('POST /booking?bookInParentOrg=true', booking);
  const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:meeting');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();

  await openApp(`/asha-foods/booking/${body.identifier}`, { as: 'owner' });
  await press('Add to calendar');
  await waitFor(() => expect(saved).toHaveBeenCalled());
  expect((await saved.mock.calls[0][0].text()).split('\r\n')).toEqual(
    expect.arrayContaining([
      `UID:${body.identifier}`,
      'DTSTART:20990312T050000Z',
      String.raw`DESCRIPTION:Rates\; terms\,\nEND:VEVENT\nURL:x`,
    ]),
  );
});

test.each([
  ['owner', 'asha-foods', 'Meeting with Deccan Partners'],
  ['partner', 'deccan-partners', 'Meeting requested by Asha Foods'],
])(
  'the %s’s calendar file names the other side, in lines of 75 octets',
  async (person, ouid, title) => {
    const note = 'ऋण की शर्तों पर चर्चा 🙏 '.repeat(12).trim();
    const { body } = await as('owner', 'asha-foods')('POST /booking?bookInParentOrg=true', {
      appointmentStartTime: '2099-03-12T05:00:00.000Z',
      description: 'Meeting requested by Asha Foods',
      note,
    });
    const saved = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:meeting');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();

    await openApp(`/${ouid}/booking/${body.identifier}`, { as: person });
    await press('Add to calendar');
    await waitFor(() => expect(saved).toHaveBeenCalled());
    const [file] = saved.mock.calls[0];
    const text = await file.text();
    expect(file.type).toBe('text/calendar');
    expect(
      Math.max(...text.split('\r\n').map((line) => Buffer.byteLength(line))),
    ).toBeLessThanOrEqual(75);
    expect(text.replaceAll('\r\n ', '').split('\r\n')).toEqual(
      expect.arrayContaining([`SUMMARY:${title}`, `DESCRIPTION:${note}`]),
    );
  },
);

test('a meeting is deleted after asking, and only by one of its two sides', async () => {
  expect((await as('other', 'malabar-tools')('DELETE /booking/meeting-5')).status).toBe(403);
  await openApp('/asha-foods/booking/meeting-5', { as: 'owner' });
  expect((await screen.findByText('Booked with')).nextSibling).toHaveTextContent('Deccan Partners');
  await press('Delete');
  await press('Delete', within(await screen.findByRole('dialog')));
  await expectAddress('/asha-foods/appointment-dash');
  expect(await group('Upcoming')).not.toHaveTextContent('PMEGP');
  expect((await as('partner', 'deccan-partners')('GET /booking/meeting-5')).status).toBe(404);
});

test.each([
  ['a bare list', (booking) => [booking]],
  ['a list as data', (booking) => ({ data: [booking] })],
])('details are read from %s', async (_, wrap) => {
  intercept('GET /booking/:id', () => Response.json(wrap({ identifier: 'x', note: 'Tea' })));
  await openApp('/asha-foods/booking/x', { as: 'owner' });
  expect(await screen.findByText('Tea')).toBeVisible();
  expect(screen.getByText('No time set')).toBeVisible();
});
