import { fireEvent, screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { WORK } from '@/sandbox/records';
import { expectColumn, fill, openApp, press, user } from '../../support/app';
import { as, calls, world } from '../../support/backend';

const drawer = async () => within(await screen.findByRole('dialog'));

describe('an investor', () => {
  const DASHBOARD = '/indus-angels/investreq-wq-dash-inv';

  test('filters their partner’s requests by industry, amount and status', async () => {
    await openApp(DASHBOARD, { as: 'investor' });
    await expectColumn('business', ['Hampi Solar', 'Asha Foods', 'Tunga Dairy', 'Nandi Prints']);
    expect(calls('GET /work').map(({ query }) => query)).toContainEqual({
      type: 'INVESTMENTREQ',
      status: 'OPEN',
      parentOuId: 'deccan-partners',
    });
    await fill({ Amount: '₹10 to 50 lakh' });
    await expectColumn('business', ['Asha Foods', 'Nandi Prints']);
    await fill({ Industry: 'Food' });
    await expectColumn('business', ['Asha Foods']);
    await expectColumn('organisation', ['Asha Foods']);

    // Nandi Prints is closed too, but was rejected.
    await openApp(`${DASHBOARD}?allStatus=approved`);
    await expectColumn('business', ['Tunga Dairy', 'Asha Foods']);
  });

  test('starts a meeting about the businesses that they tick', async () => {
    await openApp(DASHBOARD, { as: 'investor' });
    const [first, second] = await screen.findAllByLabelText('Select row');
    await user.click(first);
    await user.click(second);
    await press('Book a meeting about these 2');
    expect(await screen.findByLabelText('Note')).toHaveValue(
      'I would like to discuss investing in Hampi Solar and Asha Foods.',
    );
  });

  test('reads a card’s details but cannot decide, and a failed video is signed again', async () => {
    await openApp('/indus-angels/businesses-inv?q=ghee&allStatus=open', { as: 'investor' });
    expect(await screen.findByRole('article')).toHaveTextContent(
      /Tunga Dairy.*₹9,00,000.*Above 5 years.*22/,
    );
    await press('Full details');
    const details = await drawer();
    expect(details.getByText('Download DPR')).toBeVisible();
    expect(details.queryByText('Approve')).toBeNull();

    const video = () => details.findByLabelText('Pitch video', { selector: 'video' });
    fireEvent.error(await video());
    await press('Retry', details);
    await video();
    expect(calls('GET /document')).toHaveLength(2);
  });
});

test('a partner approves an investment request, and the business is told', async () => {
  await openApp('/deccan-partners/investreq-wq-dash?tab=1', { as: 'partner' });
  await user.click(await screen.findByText('Asha Foods'));
  await press('Approve', await drawer());
  await waitFor(() => expect(calls('PUT /work/')[0]?.body.chosenAction).toBe('APPROVED'));
  await screen.findByText('Request approved');

  await openApp('/asha-foods/notifications', { as: 'owner' });
  await user.click(await screen.findByText('Investment request approved'));
  await press('See my investment requests');
  expect(await screen.findByText('₹30,00,000')).toBeVisible();
  expect(screen.queryByText('Under review')).toBeNull();
});

test('a request that was rejected before there were loan files still leads to the reason', async () => {
  await openApp('/asha-foods/loanreq-dash', { as: 'owner' });
  await user.click(await screen.findByText('Rejected'));
  await screen.findByText('This request was rejected');
  await press('Look in my notifications');
  await expectColumn(
    'detail',
    expect.arrayContaining([expect.stringMatching(/was rejected. Reason: ./)]),
  );
});

describe('the report queue', () => {
  const generate = (body, person = 'owner') =>
    as(person, 'kaveri-looms', 'dpr')('PUT /generate-dpr', body);

  test('shows the root what a report came to, and an item with no inputs too', async () => {
    const bare = { identifier: 'bare', type: 'DPRREQ', status: 'OPEN', clientOrg: 'tunga-dairy' };
    world.db.put(WORK, 'bare', bare, ['ibc']);
    await openApp('/ibc/dprreq-wq-dash?tab=1', { as: 'root' });
    await expectColumn('business', ['Asha Foods', 'Tunga Dairy']);
    await user.click(screen.getByText('Asha Foods'));
    expect(await screen.findByRole('dialog')).toHaveTextContent(
      /Project cost₹21,00,000.*Cash credit₹3,15,000.*Average DSCR4.17.*Millet flakes/,
    );
  });

  test('is fed only by a business, and only with the report’s own fields', async () => {
    const business = { name: 'Kaveri Looms' };
    const answers = [
      await generate({ business }, 'partner'),
      await generate({ business, projectCapex: { land: '5' } }),
      await generate({ business, ticked: {} }),
      await generate({ business, loan: { moratoriumPeriod: 60 } }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 400, 400, 400]);
  });
});
