import { screen, waitFor, within } from '@testing-library/dom';
import { describe, expect, test } from 'vitest';
import { formatWholeRupees } from '@/domain/money';
import { calculateProject } from '@/domain/projectReport/project';
import { planOf } from '@/domain/trades/planOf';
import { offersOf } from '@/domain/trades/sizes';
import { estimateOf } from '@/features/projectReport/form/estimate';
import { toPlanValues } from '@/features/projectReport/form/planValues';
import { loadRecipe } from '@/features/projectReport/trades/recipes';
import { chooseLanguage } from '@/shared/language/language';
import { claimVisitorPlan, visitorPlanFor } from '@/widgets/report/visitorPlan';
import { dialogCloses, expectAddress, fill, openApp, press, user } from '../../support/app';
import { calls, changeSettings } from '../../support/backend';
import { passTime } from '../../support/clock';
import { expectEstimate, generate, keyOf, openAtStep, store, VALUES, WIZARD } from './reportPage';

const VISITORS = 'bizsetu::visitorPlan:';

const BUDGET = 'Your budget, with the loan (optional)';
const TAILORING = await loadRecipe('tailoring');
const FOUR_MACHINES = offersOf(TAILORING).find(({ units }) => units === 4);

const draft = () => JSON.parse(localStorage.getItem(keyOf('draft.report'))).value.values;

test.each(['tailoring', 'grocery', 'goat-farming'])(
  'the form holds %s without changing its figures',
  async (id) => {
    const recipe = await loadRecipe(id);
    const plan = planOf(recipe, recipe.sizes.at(-1));
    const figuresOf = ({ accounts }) => [accounts.funding.cost.value, accounts.first.sales.value];
    const [cost, sales] = figuresOf(calculateProject(plan));
    const estimate = estimateOf(toPlanValues(plan));
    expect(estimate.unclear).toEqual([]);
    expect(figuresOf(estimate)).toEqual([cost, expect.closeTo(sales, -3)]);
  },
);

test('a trade fills the plan at her size, with her figures and her market, and keeps her business', async () => {
  await openAtStep(1, { projectCapex: {}, ticked: {} });
  await press('Start from your trade');
  await fill({ 'Search trades': 'darzi' });
  await press(/^Tailoring shop/);
  await fill({ [BUDGET]: '10 thousand' });
  await press('Use this plan');
  await screen.findByText(/^The smallest size costs ₹/);
  await fill({ [BUDGET]: '2 lakh', 'Stitching: price': '310' });
  expect(screen.getByLabelText(/^4 machines, you and 3 tailors/)).toBeChecked();
  await press('Your market');
  await fill({ 'How many others do this work nearby? (optional)': 'Two' });
  await press('Use this plan');
  await dialogCloses();

  const { assets, products, staff, expenses } = planOf(TAILORING, FOUR_MACHINES);
  const unchecked = [assets, products, staff, expenses].flat().length - 1;
  await expectEstimate(`${unchecked} rows still have example figures`);
  expect(draft().products[0]).toMatchObject({ price: '310', example: '' });
  expect(screen.getByLabelText('Business name')).toHaveValue('Kaveri Looms');

  await user.click(screen.getByLabelText('Step 3: One-time expenses'));
  await fill({ 'Rate, ₹, row 1': '21,000' });
  await user.click(screen.getByLabelText('Row 2 is right as it is'));
  await expectEstimate(`${unchecked - 2} rows still`);
  await press('I have checked them all');
  await user.click(screen.getByLabelText('Step 5: Loan'));
  await expectEstimate(`${unchecked - assets.length} rows still`);
  await press('Next');
  expect(await generate()).toHaveTextContent(
    /Others doing this work nearby: Two.*Some figures are examples for this trade/,
  );
});

test('rows are named in her language on screen, and stay in English unless she renames them', async () => {
  await openAtStep(1, { projectCapex: {}, ticked: {} });
  await press('Start from your trade');
  await press(/^Tailoring shop/);
  await press('Use this plan');
  await dialogCloses();
  await user.click(screen.getByLabelText('Step 3: One-time expenses'));
  const [first, second] = TAILORING.assets.map(({ name }) => name);
  await screen.findByDisplayValue(first);
  await chooseLanguage('hi');
  await user.type(await screen.findByDisplayValue(TAILORING.words[first].hi), 'x{Backspace}');
  await user.type(screen.getByDisplayValue(TAILORING.words[second].hi), ' 2');
  await waitFor(() =>
    expect(draft().assets.slice(0, 2)).toMatchObject([
      { name: first },
      { name: `${TAILORING.words[second].hi} 2` },
    ]),
  );
  await chooseLanguage('en');
});

test('the finder and the plan do not ask what the other knows', async () => {
  store('draft.schemeAnswers', { state: 'Goa', age: 31, gender: 'F', area: 'rural' });
  await openApp(WIZARD, { as: 'owner' });
  expect(await screen.findByLabelText('State')).toHaveValue('Goa');
  await fill({ 'Years in business': '2 years' });
  await waitFor(() =>
    expect(localStorage.getItem(keyOf('draft.schemeAnswers'))).toContain('running'),
  );

  await openApp('/kaveri-looms/scheme-finder');
  expect(await screen.findByLabelText('How old are you?')).toHaveValue('31');
  await fill({ 'Which category are you in?': 'Minority' });
  await openApp(WIZARD);
  await screen.findByLabelText('State');
  expect(JSON.parse(localStorage.getItem(keyOf('draft.report'))).value.values.scheme).toMatchObject(
    { area: 'rural', category: 'minority' },
  );
});

describe('the trial', () => {
  /** As the owner, who then makes her account. */
  async function chooseCandles() {
    await openApp('/try?trade=candles');
    await press('Continue with this plan');
    await expectAddress('/register');
    claimVisitorPlan('owner@example.com');
  }

  test('keeps the chosen plan while she looks at other trades, or types in them', async () => {
    await chooseCandles();
    await openApp('/try?trade=papad');
    await fill({ [BUDGET]: '20 lakh' });
    await openApp('/kaveri-looms/dashboard', { as: 'owner' });
    expect(await screen.findByText(/^Candle/)).toBeVisible();
  });

  test('is not offered to an account that was there before, or after seven days', async () => {
    await openApp('/try?trade=candles');
    await fill({ 'How old are you?': '30' });
    await openApp('/kaveri-looms/dashboard', { as: 'owner' });
    expect(await screen.findByText('Make your project report')).toBeVisible();
    claimVisitorPlan('owner@example.com');
    passTime(7 * 24 * 60 * 60_000 + 1);
    expect(visitorPlanFor('owner@example.com')).toBeUndefined();
    expect(localStorage.getItem(VISITORS)).toBeNull();
  });

  test('of version 1 is still offered', async () => {
    const value = {
      trade: 'candles',
      byTrade: {},
      values: { ...VALUES, loan: { type: 'Mudra', termAmount: '4,06,468' } },
    };
    localStorage.setItem(VISITORS, JSON.stringify({ version: 1, value }));
    await openApp('/kaveri-looms/dashboard', { as: 'owner' });
    await press('Continue this plan');
    await expectEstimate('Project cost₹10,00,000Own funds₹1,00,000Term loan₹9,00,000');
  });

  test('stores nothing until she types, and forgets it when told', async () => {
    await openApp('/try?trade=candles');
    await screen.findByText('Continue with this plan');
    expect(localStorage.getItem(VISITORS)).toBeNull();
    await fill({ 'How old are you?': '30' });
    await press('Forget my plan and answers');
    expect(screen.getByLabelText('How old are you?')).toHaveValue('');
    expect(localStorage.getItem(VISITORS)).toBeNull();
  });

  test('works out the subsidy with no account and no call, and its plan is offered once', async () => {
    await openApp('/');
    await press('Try it free');
    await press(/^Tailoring shop/);
    await fill({
      [BUDGET]: '2 lakh',
      'Is it in a village or a town?': 'Village',
      'What is your gender?': 'Female',
    });
    expect(screen.queryByText(/^You may get a subsidy/)).toBeNull();
    await fill({ 'How old are you?': '30', 'How far did you study?': 'Class 10' });
    // A woman in a village gets 35% of the cost.
    const [cost, subsidy] = [1, 0.35].map((share) => formatWholeRupees(FOUR_MACHINES.cost * share));
    expect(await screen.findByText(`You may get a subsidy of ${subsidy}`)).toBeVisible();
    expect(calls('')).toEqual([]);

    claimVisitorPlan('owner@example.com');
    await openApp('/kaveri-looms/dashboard', { as: 'owner' });
    await press('Continue this plan');
    await expectEstimate(new RegExp(`Project cost${cost}.*Subsidy expected${subsidy}`));
    expect(screen.getByLabelText('Business name')).toHaveValue('Kaveri Looms');
    expect(localStorage.getItem(VISITORS)).toBeNull();
    await openApp('/kaveri-looms/dashboard');
    expect(await screen.findByText('Finish your plan')).toBeVisible();
  });

  test('keeps its plan if she will not replace a draft, and forgets it when told', async () => {
    await chooseCandles();
    await openAtStep(3);
    await press('Continue this plan');
    await press('Cancel', within(await screen.findByRole('dialog')));
    expect(localStorage.getItem(VISITORS)).not.toBeNull();
    await press('Forget it');
    expect(localStorage.getItem(VISITORS)).toBeNull();
    await expectEstimate('Project cost₹10,00,000');
  });

  test('keeps each trade’s figures, and does not go on with one that it cannot use', async () => {
    await openApp('/try?trade=pickles');
    await fill({ [BUDGET]: '8 lakh' });
    await openApp('/try?trade=papad');
    await fill({ [BUDGET]: '10,000' });
    await press('Continue with this plan');
    await screen.findByText(/^One of your figures needs a correction/);
    expect(location.pathname).toBe('/try');
    await openApp('/try?trade=pickles');
    expect(await screen.findByLabelText(BUDGET)).toHaveValue('8 lakh');
  });

  test('keeps a price at any size, and refuses more sales than a size can manage', async () => {
    const SOLD = 'Stitching: sold in a month';
    await openApp('/try?trade=tailoring');
    await fill({ 'Stitching: price': '333', [SOLD]: '5,000' });
    await press('Continue with this plan');
    await screen.findByText(/^This size can manage at most/);
    await user.click(screen.getByLabelText(/^4 machines/));
    expect(screen.getByLabelText('Stitching: price')).toHaveValue('333');
    expect(screen.getByLabelText(SOLD)).not.toHaveValue('5,000');
    expect(screen.queryByText(/^One of your figures needs a correction/)).toBeNull();
    await press('Continue with this plan');
    await expectAddress('/register');
  });

  test('promises no subsidy for a trade that PMEGP may not cover', async () => {
    await openApp('/try?trade=e-rickshaw');
    await fill({
      'Is it in a village or a town?': 'Village',
      'What is your gender?': 'Female',
      'How old are you?': '30',
    });
    expect(screen.getByText(/We could not confirm that PMEGP lends for this trade/)).toBeVisible();
    expect(screen.queryByText(/^You may get a subsidy/)).toBeNull();
  });

  test('makes a plan for a trade that is not listed', async () => {
    await openApp('/try');
    await fill({ 'Search trades': 'kite' });
    await screen.findByText('No trade matches.');
    await press(/^My trade is not listed/);
    await fill({
      'What will you sell?': 'Kites',
      'What kind of work is it?': 'Making things',
      'What will you charge for one?': '20',
      'What will one cost you?': '25',
      'How many will you sell in a day?': '100',
      'What will the equipment and fittings cost?': '1 lakh',
    });
    await screen.findByText('This must be less than the price');
    await fill({ 'What will one cost you?': '12' });
    await press('Continue with this plan');
    await expectAddress('/register');
    claimVisitorPlan('owner@example.com');
    // 100 a day × 26 days × 12 months × ₹20
    expect(estimateOf(visitorPlanFor('owner@example.com')).accounts.first.sales.value).toBe(
      624_000,
    );
  });

  test('is offered after a document that was sent back', async () => {
    await chooseCandles();
    await openApp('/asha-foods/dashboard', { as: 'owner' });
    expect(await screen.findByText('Send again: Bank statement')).toBeVisible();
    expect(localStorage.getItem(VISITORS)).not.toBeNull();
  });

  test('can be turned off', async () => {
    changeSettings({ BIZSETU_TRIAL: 'off' });
    await openApp('/');
    await screen.findByText('Create an account');
    expect(screen.queryByText('Try it free')).toBeNull();
    await openApp('/try');
    await expectAddress('/404');
  });
});

test('the home leads from no plan to a trade, and from a report to applying', async () => {
  await openApp('/kaveri-looms/dashboard', { as: 'owner' });
  await press('Start from your trade');
  await screen.findByLabelText('Search trades');
  await openAtStep(6);
  await generate();
  await openApp('/kaveri-looms/dashboard');
  await press('Open my report');
  expect(await screen.findByText('Apply for a loan with this report')).toBeVisible();
});

test('a plan is still in the wizard after applying with it', async () => {
  await openAtStep(6);
  await generate();
  await press('Apply for a loan with this report');
  await expectAddress('/kaveri-looms/create-loanreq');
  await openApp(WIZARD);
  await expectEstimate('Project cost₹10,00,000');
});
