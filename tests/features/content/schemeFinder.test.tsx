import { screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { exampleApplicant } from '@/domain/schemes/exampleApplicant';
import { isUnreadableTerm } from '@/domain/schemes/termTags';
import { POST } from '@/sandbox/api/posts';
import { schemeAnswers } from '@/widgets/schemeFinder/schemeAnswers';
import { address, expectAddress, fill, openApp, press, reloadApp, user } from '../../support/app';
import { calls, failWith, intercept, world } from '../../support/backend';

const PORTAL = '/asha-foods/user-govtscheme';
const FINDER = '/asha-foods/scheme-finder';
const OWNER = { username: 'owner@example.com', ouid: 'asha-foods' };
const COST = 'What will the project cost?';

const shownIds = () =>
  [...document.querySelectorAll('article h3 a')].map((link) => link.pathname.split('/').at(-1));
const resultOf = (id) =>
  document.querySelector(`article:has(a[href$="/${id}"]) [role=group]`)?.textContent;
const expectResult = (id, text) => waitFor(() => expect(resultOf(id)).toMatch(text));
const allLoaded = () => screen.findByText(/^Likely: \d/);
const retag = (id, tags) => world.db.put(POST, id, { ...world.db.get(POST, id), tags }, ['ibc']);

test('a scheme that has closed does not invite anyone to apply', async () => {
  await openApp(`${PORTAL}/mudra`, { as: 'owner' });
  await screen.findByText('Apply now');
  retag('mudra', ['CENTRAL', 'fit:closes=2020-03-31']);
  await reloadApp();
  await screen.findByText(/This scheme closed on/);
  expect(screen.queryByText('Apply now')).toBeNull();
});

describe('the finder', () => {
  test('tells a rural woman what her oil mill gets, here and on the scheme’s page', async () => {
    await openApp(PORTAL, { as: 'owner' });
    await press('Answer the questions');
    await allLoaded();
    const callsBefore = calls('').length;
    await fill({
      'Which state is the business in?': 'Karnataka',
      'Is it in a village or a town?': 'Village',
      'Is it new or already running?': 'New business',
      'What kind of work is it?': 'Making things',
      [COST]: 'Rs. 13.89 lakh',
      'How old are you?': '३४',
      'What is your gender?': 'Female',
      'Which category are you in?': 'Minority',
      'How far did you study?': 'Class 10',
    });
    await screen.findByText('Likely: 2 · Cannot tell: 7 · Not eligible: 11');
    expect(shownIds().slice(0, 3)).toEqual(['pmegp', 'cgtmse', 'pmfme']);
    expect(shownIds().at(-1)).toBe('stand-up');
    const pmegp = resultOf('pmegp');
    expect(pmegp).toMatch(/^LikelySubsidy of about ₹4,86,150.*Terms as of 31 Mar 2026/);
    expect(resultOf('pmfme')).toMatch(/^Cannot tell.*₹4,86,150, if you qualify.*process food/);
    expect(resultOf('udyogini')).toMatch(/^Not eligibleThe project can cost at most ₹3,00,000/);
    expect(resultOf('stand-up')).toBe('ClosedThis scheme closed on 31 Mar 2025.');
    expect(screen.getByText(/not a promise/)).toBeVisible();

    expect(address()).toBe(FINDER);
    expect(schemeAnswers.read(OWNER)).toEqual({
      state: 'Karnataka',
      area: 'rural',
      stage: 'new',
      activity: 'manufacturing',
      projectCost: 13_89_000,
      age: 34,
      gender: 'F',
      category: 'minority',
      schooling: 'class10',
    });

    await press(/\(PMEGP\)/);
    await screen.findByText('Does it fit me?');
    expect(screen.getByLabelText('Your result').textContent).toBe(pmegp);
    expect(document.body.textContent).not.toContain('fit:');
    const sent = calls('')
      .slice(callsBefore)
      .map(({ query, body }) => ({ query, body }));
    expect(JSON.stringify(sent)).not.toMatch(/minority|gender|rural|1389000/i);
    await press('Change my answers');
    expect(await screen.findByLabelText(COST)).toHaveValue('13,89,000');
  });

  test('gives a minority man the Kerala amount and what would raise it, and takes a second group', async () => {
    const man = { state: 'Kerala', activity: 'manufacturing', projectCost: 10_00_000, gender: 'M' };
    schemeAnswers.write(OWNER, { ...man, age: 50, category: 'minority' });
    await openApp(FINDER, { as: 'owner' });
    async function answerOtherGroup(group) {
      await user.click(await screen.findByLabelText('Are you in any other group too?'));
      await user.click(within(await screen.findByRole('listbox')).getByText(group));
    }
    await answerOtherGroup('No other group');
    await expectResult(
      'ess',
      'LikelySubsidy of about ₹1,50,000Subsidy of about ₹2,50,000 for: Women, Scheduled caste (SC), Scheduled tribe (ST), Anyone aged up to 45.',
    );
    expect(schemeAnswers.read(OWNER).otherGroups).toEqual([]);

    await answerOtherGroup('Scheduled tribe (ST)');
    await expectResult('ess', /^LikelySubsidy of about ₹2,50,000Your answers/);
    expect(schemeAnswers.read(OWNER).otherGroups).toEqual(['st']);
    expect(screen.queryByText('No other group')).toBeNull();
  });

  test('gives a general man of 35 Kerala’s 25%, as a rate until he names a cost', async () => {
    schemeAnswers.write(OWNER, {
      state: 'Kerala',
      activity: 'manufacturing',
      age: 35,
      gender: 'M',
      category: 'general',
    });
    await openApp(FINDER, { as: 'owner' });
    await expectResult('ess', /^LikelySubsidy of 25% of the project cost, up to ₹40,00,000Your/);
    await fill({ [COST]: '10 lakh' });
    await expectResult('ess', /^LikelySubsidy of about ₹2,50,000Your/);
  });

  test('starts from the plan’s answers, keeps those it adds meanwhile, and clears them all', async () => {
    schemeAnswers.write(OWNER, { stage: 'running' });
    await openApp(FINDER, { as: 'owner' });
    await expectResult('pmegp', /^Not eligiblePMEGP’s first loan is only for new businesses/);
    expect(screen.getByDisplayValue('Running business')).toBeVisible();

    schemeAnswers.write(OWNER, { stage: 'running', age: 40 });
    await fill({ [COST]: '50,000' });
    await expectResult('mudra', /^Likely.*Shishu/);
    expect(schemeAnswers.read(OWNER)).toEqual({ stage: 'running', age: 40, projectCost: 50_000 });

    await reloadApp();
    await press('Clear my answers');
    await expectResult('mudra', /^Cannot tell/);
    expect(screen.getByLabelText(COST)).toHaveValue('');
    expect(localStorage.getItem(schemeAnswers.keyOf(OWNER))).toBeNull();
  });

  test('names an unclear answer, and does not go on using the one before it', async () => {
    schemeAnswers.write(OWNER, { projectCost: 50_000 });
    await openApp(FINDER, { as: 'owner' });
    await fill({ [COST]: '5-6 lakh' });
    await user.tab();
    expect(await screen.findByText(/Amount not clear/)).toBeVisible();
    await expectResult('mudra', /^Cannot tell/);

    await fill({ [COST]: '6 lakh' });
    await press('See my schemes');
    await waitFor(() => expect(document.activeElement).toHaveTextContent(/^Schemes for you/));
  });

  test('cannot tell for a scheme without conditions', async () => {
    retag('pmegp', undefined);
    await openApp(FINDER, { as: 'owner' });
    await expectResult('pmegp', /^Cannot tell.*read who can apply\.$/);
  });

  test('keeps the answers when the schemes fail to load', async () => {
    intercept('GET /post', failWith(400, { error: 'Busy' }), { once: true });
    await openApp(FINDER, { as: 'owner' });
    await fill({ [COST]: '2 lakh' });
    await press('Retry');
    await expectResult('mudra', /^Likely.*Kishor/);
  });

  test('rules out by state just what the portal’s filter leaves out', async () => {
    schemeAnswers.write(OWNER, { state: 'Tamil Nadu' });
    await openApp(FINDER, { as: 'owner' });
    await allLoaded();
    const open = shownIds().filter((id) => !resultOf(id).startsWith('Not eligible'));

    await openApp(`${PORTAL}?state=tamil+nadu`);
    await screen.findByText('12 schemes');
    expect(shownIds().toSorted()).toEqual(open.toSorted());
    expect([shownIds()[0], shownIds().at(-1)]).toEqual(['needs', 'stand-up']);
  });

  test('can read every demo scheme’s terms, which a search does not look at', async () => {
    const schemes = world.db.find(POST).filter(({ type }) => type === 'govtscheme');
    expect(schemes.flatMap(({ tags }) => tags.filter(isUnreadableTerm))).toEqual([]);
    await openApp(`${PORTAL}?q=maxAge`, { as: 'owner' });
    expect(await screen.findByText('No schemes found!')).toBeVisible();
  });
});

describe('the curator’s form', () => {
  const optional = (values) =>
    Object.fromEntries(
      Object.entries(values).map(([label, value]) => [`${label} (optional)`, value]),
    );

  async function savedTags() {
    await press('Update');
    await expectAddress('/ibc/govtscheme-dash');
    return calls('PUT /post/').at(-1).body.tags;
  }

  test('stores typed terms as tags, by which the finder then judges', async () => {
    retag('zed', ['CENTRAL', 'fit:income=5']);
    await openApp('/ibc/govtscheme/zed', { as: 'root' });
    await press('Add conditions, benefit and dates');
    await fill({
      ...optional({
        'New or running': 'Running business',
        'Oldest age': ' 45 ',
        'Largest project': '₹1.5 crore',
        'Subsidy rate': '12.5 %',
        'Closing date': '2099-03-31',
      }),
      'Date of the terms': '2026-11-01',
    });
    await user.click(screen.getByLabelText('Only for these groups (optional)'));
    await user.click(await screen.findByText('Women'));
    expect(await savedTags()).toEqual([
      'CENTRAL',
      'fit:income=5',
      'fit:stage=running',
      'fit:onlyFor=women',
      'fit:maxAge=45',
      'fit:maxCost=15000000',
      'fit:subsidy=12.5',
      'fit:asOf=2026-11-01',
      'fit:closes=2099-03-31',
    ]);

    await openApp('/ibc/scheme-finder');
    await fill({ [COST]: '2 lakh' });
    await expectResult('zed', /₹25,000.*1 Nov 2026.*Open until 31 Mar 2099/);
  });

  test('changes one term, removes another and keeps the rest', async () => {
    const before = world.db.get(POST, 'needs').tags;
    await openApp('/ibc/govtscheme/needs', { as: 'root' });
    expect(await screen.findByLabelText('Largest project (optional)')).toHaveValue('5,00,00,000');
    await fill(optional({ 'Subsidy rate': '30', 'Another condition': '' }));
    expect(await savedTags()).toEqual(
      before
        .filter((tag) => !tag.startsWith('fit:check='))
        .map((tag) => tag.replace('subsidy=25', 'subsidy=30')),
    );
  });

  test('refuses terms that are unclear, contradict each other or have no date', async () => {
    await openApp('/ibc/govtscheme/pmegp', { as: 'root' });
    await screen.findByDisplayValue('PMEGP');
    await fill(
      optional({
        'Youngest age': '40',
        'Oldest age': '30',
        'Largest loan': '5-6 lakh',
        'Subsidy rate': '101',
        'Oldest age in a special group': '35',
      }),
    );
    await press('Update');
    for (const message of [
      'This is below the youngest age',
      /Amount not clear/,
      'Enter a percentage above 0 and up to 100',
      'Choose who gets the special terms',
      'Enter the date on which these terms held',
    ]) {
      expect(await screen.findByText(message)).toBeVisible();
    }
    expect(calls('PUT /post/')).toEqual([]);
  });

  test('keeps a different term that another curator changed meanwhile', async () => {
    await openApp('/ibc/govtscheme/needs', { as: 'root' });
    await fill(optional({ 'Subsidy rate': '30' }));
    retag('needs', [...world.db.get(POST, 'needs').tags, 'fit:closes=2099-03-31']);
    const tags = await savedTags();
    expect(tags).toEqual(expect.arrayContaining(['fit:subsidy=30', 'fit:closes=2099-03-31']));
    expect(tags).not.toContain('fit:subsidy=25');
  });

  test('refuses special terms that are worse, and a date that is yet to come', async () => {
    await openApp('/ibc/govtscheme/needs', { as: 'root' });
    await fill(optional({ 'Special subsidy rate': '15' }));
    await fill({ 'Date of the terms': '2099-01-01' });
    await press('Update');
    expect(await screen.findByText('This must be more than everyone else gets')).toBeVisible();
    expect(screen.getByText('This cannot be a future date')).toBeVisible();
  });

  test('previews what the finder then says, and stores no answer', async () => {
    await openApp('/ibc/govtscheme/pmegp', { as: 'root' });
    await fill({ ...optional({ 'Largest subsidy': '1 lakh' }), 'Date of the terms': '2026-03-01' });
    await press('Preview');
    const dialog = within(await screen.findByRole('dialog'));
    await fill({ [COST]: '2 lakh' }, dialog);
    expect(dialog.getByLabelText('Your result')).toHaveTextContent('Subsidy of about ₹50,000');
    await fill({ [COST]: '12 lakh', 'What is your gender?': 'Female' }, dialog);
    const previewed = dialog.getByLabelText('Your result').textContent;
    expect(previewed).toMatch(/^LikelySubsidy of about ₹1,00,000/);
    expect(schemeAnswers.read({ username: 'root@example.com', ouid: 'ibc' })).toBeUndefined();
    await press('Close preview');
    const tags = await savedTags();

    schemeAnswers.write(
      { username: 'root@example.com', ouid: 'ibc' },
      { ...exampleApplicant(tags), projectCost: 12_00_000, gender: 'F' },
    );
    await openApp('/ibc/scheme-finder');
    await expectResult('pmegp', previewed);
  });

  test('shows in words the terms that another curator changed meanwhile', async () => {
    await openApp('/ibc/govtscheme/pmegp', { as: 'root' });
    await fill(optional({ 'Built-in rules': 'Mudra' }));
    retag('pmegp', ['CENTRAL', 'fit:rules=other', 'fit:onlyFor=women']);
    await press('Update');
    const dialog = within(await screen.findByRole('dialog'));
    expect(dialog.getByText(/CENTRAL · Only for these groups: Women/)).toBeVisible();
    expect(dialog.getByText(/Built-in rules: Mudra/)).toBeVisible();
  });
});
