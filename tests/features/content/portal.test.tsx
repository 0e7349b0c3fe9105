import { screen, waitFor, within } from '@testing-library/dom';
import { getContrastRatio } from '@mui/material';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { colourOf, filledWith, halfFilledWith } from '@/features/content/schemes/categoryColour';
import { POST } from '@/sandbox/api/posts';
import { expectAddress, fill, openApp, press, user } from '../../support/app';
import { as, calls, failWith, intercept, world } from '../../support/backend';

const PORTAL = '/asha-foods/user-govtscheme';

const shownIds = () =>
  [...document.querySelectorAll('article h3 a')].map((link) => link.pathname.split('/').at(-1));
const expectSchemes = (ids) => waitFor(() => expect(shownIds()).toEqual(ids));

describe('the portal', () => {
  test('shows five schemes, then five more', async () => {
    await openApp(PORTAL, { as: 'owner' });
    await expectSchemes(['mudra', 'pmegp', 'cgtmse', 'pmfme', 'vishwakarma']);
    await press('Show more');
    await waitFor(() => expect(shownIds()).toHaveLength(10));
    expect(
      calls('GET /post')
        .filter(({ name }) => name === 'GET /post')
        .map(({ query }) => query),
    ).toEqual([
      { ouid: 'ibc', type: 'govtscheme', limit: '5' },
      {
        ouid: 'ibc',
        type: 'govtscheme',
        limit: '5',
        lastEvaluatedKey: expect.any(String),
        lastEvaluatedSortKey: expect.any(String),
      },
    ]);
  });

  test('a failed next page keeps the first, and Retry carries on', async () => {
    await openApp(PORTAL, { as: 'owner' });
    await waitFor(() => expect(shownIds()).toHaveLength(5));
    intercept('GET /post', failWith(400, { error: 'Busy' }), { once: true });
    await press('Show more');
    await press('Retry');
    await waitFor(() => expect(shownIds()).toHaveLength(10));
  });

  test('an empty page with a cursor never reads as no schemes', async () => {
    const items = ['a', 'b', 'c'].map((identifier) => ({ identifier, title: identifier }));
    intercept('GET /post', ({ request }) =>
      Response.json(
        request.url.includes('lastEvaluatedKey') ? { items } : { items: [], lastEvaluatedKey: 'k' },
      ),
    );
    await openApp(PORTAL, { as: 'owner' });
    await expectSchemes(['a', 'b', 'c']);
  });

  test('search reaches the text of schemes that are not loaded yet', async () => {
    await openApp(`${PORTAL}?q=KERALITES+udyam`, { as: 'owner' });
    await expectSchemes(['ess']);
    await fill({ 'Search schemes': 'zeppelin' });
    expect(await screen.findByText('No schemes found!')).toBeVisible();
  });

  test.each([
    ['hi', 'दिल्ली', ['rgsry']],
    ['ta', 'தமிழ்நாடு', ['needs']],
    ['hi', 'delhi', ['rgsry']],
  ])(
    'in %s, a search for %s finds the scheme whose card names that state',
    async (lang, q, ids) => {
      await openApp(`${PORTAL}?lang=${lang}&q=${q}`, { as: 'owner' });
      await expectSchemes(ids);
    },
  );

  test('a match asks for many at a time, ranks them all, and draws them a page at a time', async () => {
    const items = Array.from({ length: 450 }, (_, index) => ({
      identifier: `s${index}`,
      tags: index === 449 ? ['STATE', 'KERALA'] : ['CENTRAL'],
    }));
    intercept('GET /post', ({ request }) => {
      const query = new URL(request.url).searchParams;
      const start = Number(query.get('lastEvaluatedKey'));
      const end = start + Number(query.get('limit'));
      const lastEvaluatedKey = end < items.length ? String(end) : undefined;
      return Response.json({ items: items.slice(start, end), lastEvaluatedKey });
    });
    const limits = () => calls('GET /post').flatMap(({ query }) => query.limit ?? []);
    await openApp(`${PORTAL}?state=kerala`, { as: 'owner' });
    await screen.findByText('450 schemes');
    expect(limits()).toEqual(['5', '200', '200', '200']);
    expect(shownIds()).toHaveLength(20);
    expect(shownIds().slice(0, 2)).toEqual(['s449', 's0']);

    await press('Show more');
    await waitFor(() => expect(shownIds()).toHaveLength(40));
    await fill({ State: 'Assam' });
    await screen.findByText('449 schemes');
    expect(shownIds()).toHaveLength(20);
    expect(limits()).toHaveLength(4);
  });

  test('?category= takes a name', async () => {
    await openApp('/asha-foods/InfoPortalDashboard?category=credit+guarantees', { as: 'owner' });
    await expectSchemes(['cgtmse', 'cgss']);
    expect(screen.getByLabelText('Category')).toHaveDisplayValue('Credit guarantees');
  });

  describe('the category filter', () => {
    const root = as('root', 'ibc');
    const guarantees = () => world.db.get(POST, 'cgtmse').categoryId;
    const rename = (name) =>
      root(`PUT /postcategory/${guarantees()}?ouid=ibc`, { name, postType: 'govt-scheme' });

    test('tells apart two categories with one name', async () => {
      await rename(world.db.get(POST, 'mudra').category);
      await openApp(PORTAL, { as: 'owner' });
      await fill({ Category: guarantees() });
      await expectAddress(`${PORTAL}?category=${guarantees()}`);
      await expectSchemes(['cgtmse', 'cgss']);
    });

    test('follows a new name, from the old one and in a search', async () => {
      await rename('Sureties');
      await openApp(`${PORTAL}?category=Credit+guarantees`, { as: 'owner' });
      await expectAddress(`${PORTAL}?category=${guarantees()}`);
      await expectSchemes(['cgtmse', 'cgss']);
      await screen.findByDisplayValue('Sureties');

      await openApp(`${PORTAL}?q=sureties`);
      await expectSchemes(['cgtmse', 'cgss']);
    });

    test('says that a category has gone, and no card still names it', async () => {
      await root(`DELETE /postcategory/${guarantees()}?ouid=ibc`);
      await openApp(`${PORTAL}?category=${guarantees()}`, { as: 'owner' });
      await screen.findByText('No longer listed');
      await expectSchemes(['cgtmse', 'cgss']);
      expect(screen.queryByText('Credit guarantees')).toBeNull();
    });
  });

  test('the filters rank the state’s own first, and say why each matched', async () => {
    await openApp(PORTAL, { as: 'owner' });
    await fill({ State: 'Karnataka', Occupation: 'Business', 'How to apply': 'Offline' });
    await expectAddress(`${PORTAL}?state=karnataka&occupation=business&mode=offline`);
    await expectSchemes(['udyogini', 'mudra', 'cgtmse', 'cgss']);
    expect(
      screen
        .getAllByLabelText('Why it matched')
        .slice(0, 2)
        .map((group) => group.textContent),
    ).toEqual([
      'For KarnatakaFor business ownersYou can apply offline',
      'Central scheme, open in every stateFor business ownersYou can apply offline',
    ]);

    await user.click(screen.getByText('Pradhan Mantri Mudra Yojana (PMMY)'));
    await screen.findByText('Apply now');
    await user.click(screen.getByText('Government schemes', { selector: 'a' }));
    await expectAddress(`${PORTAL}?state=karnataka&occupation=business&mode=offline`);
  });
});

test('a category’s filters live in the address, and All categories clears them', async () => {
  const page = '/asha-foods/inforportalCategory/subsidies';
  await openApp(`${page}?level=state&states=kerala,karnataka`, { as: 'owner' });
  await expectSchemes(['udyogini', 'ess']);
  await fill({ 'Application mode': 'Online' });
  await expectSchemes(['ess']);

  await press('Central');
  await expectAddress(`${page}?level=central&mode=online`);
  await expectSchemes(['pmegp', 'zed']);
  expect(calls('GET /post').at(-1).query).toMatchObject({
    categoryId: 'subsidies',
    tags: 'CENTRAL',
    tagStatus: 'Active',
  });

  await press('All categories');
  await expectAddress(page);
});

test.each([
  ['artisans', 'occupation=business', 'occupation=business', ['svanidhi', 'vishwakarma', 'rgsry']],
  ['guarantees', 'mode=online', 'mode=online', ['cgss']],
  ['guarantees', 'level=state&states=goa', 'state=goa&mode=online', ['cgss']],
])('the %s page with %s offers what the portal does', async (category, own, portals, ids) => {
  world.db.put(POST, 'cgss', { ...world.db.get(POST, 'cgss'), tags: ['STATE'], tagstatus: '' }, [
    'ibc',
  ]);
  await openApp(`/asha-foods/inforportalCategory/${category}?${own}`, { as: 'owner' });
  await expectSchemes(ids);
  await openApp(`${PORTAL}?category=${category}&${portals}`);
  await expectSchemes(ids);
});

describe('a scheme’s page', () => {
  test('has Apply now, in a new tab', async () => {
    await openApp(`${PORTAL}/mudra`, { as: 'owner' });
    const apply = await screen.findByRole('link', { name: 'Apply now' });
    expect([apply.href, apply.target]).toEqual(['https://www.mudra.org.in/', '_blank']);
    expect(screen.getByRole('heading', { name: 'Who can apply' })).toBeVisible();
  });

  test('has no Apply now for an address that is not safe', async () => {
    world.db.put(POST, 'mudra', {
      ...world.db.get(POST, 'mudra'),
      applyUrl: 'javascript:alert(1)',
    });
    await openApp(`${PORTAL}/mudra`, { as: 'owner' });
    await screen.findByText('Who can apply');
    expect(screen.queryByText('Apply now')).toBeNull();
  });

  test('says when the scheme has gone, even though a list still has it', async () => {
    await openApp(PORTAL, { as: 'owner' });
    const link = await screen.findByText('PM Vishwakarma');
    world.db.remove(POST, 'vishwakarma');
    await user.click(link);
    expect(await screen.findByText('No post details found')).toBeVisible();
  });
});

test('FAQs are filtered by category and search, and open in place', async () => {
  const faq = world.db.find(POST).find(({ title }) => title === 'How do I meet a business?');
  faq.featuredImage = 'https://example.com/meeting.jpg';
  world.db.put(POST, faq.identifier, faq, ['ibc']);
  await openApp('/indus-angels/faq', { as: 'investor' });
  await user.click(
    within(await screen.findByRole('group', { name: 'Category' })).getByText('Investor'),
  );
  await expectAddress('/indus-angels/faq?category=Investor');
  await screen.findByText('Which businesses can I see?');
  await waitFor(() => expect(screen.queryByText('How do I apply for a loan?')).toBeNull());

  await fill({ 'Search questions': 'arranges' });
  await waitFor(() => expect(screen.queryByText('Which businesses can I see?')).toBeNull());
  await press('How do I meet a business?');
  expect(await screen.findByText(/choose Book a meeting/)).toBeInTheDocument();
  expect(document.querySelector('main img')).toHaveAttribute('src', faq.featuredImage);
});

test('text stays readable on any category colour', () => {
  const hex = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(
      fc.oneof(hex, fc.constantFrom('', 'teal', '#zz', 'rgb(1, 2, 3)', null)),
      (color) => {
        for (const fill of [filledWith, halfFilledWith]) {
          const style = fill(colourOf({ color }));
          expect(getContrastRatio(style.bgcolor, style.color)).toBeGreaterThanOrEqual(4.5);
        }
      },
    ),
    { seed: 3 },
  );
});
