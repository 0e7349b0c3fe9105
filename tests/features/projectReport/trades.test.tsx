import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { costOfPlan } from '@/domain/projectReport/scale';
import { verdictOn } from '@/domain/projectReport/verdict';
import { estimateSoFar } from '@/features/projectReport/form/typedReport';
import { fromTrade, withUsualLoan } from '@/features/projectReport/trades/fromTrade';
import { modelPlanOf, TRADES } from '@/features/projectReport/trades/trades';
import { expectAddress, fill, openApp, press, user } from '../../support/app';
import { calls, changeSettings } from '../../support/backend';
import { expectEstimate, generate, keyOf, openAtStep, store, WIZARD } from './reportPage';

const VISITORS = 'bizsetu::visitorPlan:';

describe.each(TRADES)('the model of $id', (trade) => {
  const at = (budget?: number) => estimateSoFar(withUsualLoan(fromTrade(trade, budget)));
  const cost = costOfPlan(modelPlanOf(trade));

  test('opens funded and sound at its own size, and funded at any other', () => {
    expect(at().financing.cost).toBe(cost);
    expect(verdictOn(at()).findings.filter(({ isGood }) => !isGood)).toEqual([]);
    for (const budget of [Math.round(cost / 2), cost * 2]) {
      expect(at(budget).financing.cost).toBeCloseTo(budget, 0);
      expect(at(budget).financing.shortfall).toBeLessThan(1_000);
    }
  });
});

test('a plan stays funded when its owner turns out to need a smaller share', () => {
  const values = withUsualLoan(fromTrade(TRADES.find(({ id }) => id === 'rusk-bakery')));
  const { financing } = estimateSoFar({ ...values, owner: { ...values.owner, gender: 'F' } });
  expect(financing).toMatchObject({ shortfall: 0, ownFunds: 4_00_100 });
});

test('a trade fills the plan at her budget, keeps her business, and counts the rows that she has not checked', async () => {
  await openAtStep(1, { projectCapex: {}, ticked: {} });
  await press('Start from your trade');
  await fill({ 'Search trades': 'bakery' });
  await screen.findByText('1 trade');
  await fill({ 'Search trades': 'kirana' });
  await press('Grocery shop');
  await fill({ 'Your budget, with the loan': '50 lakh' });
  await press('Use this plan');
  await screen.findByText('This example works from ₹1,00,000 to ₹22,00,000');
  await fill({ 'Your budget, with the loan': '8 lakh' });
  await press('Use this plan');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await expectEstimate(/Project cost₹8,00,000.*11 rows still have example figures/);
  expect(screen.getByLabelText('Business name')).toHaveValue('Kaveri Looms');

  await user.click(screen.getByLabelText('Step 3: One-time expenses'));
  await fill({ 'Rate, ₹, row 1': '3 lakh' });
  await user.click(screen.getByLabelText('Row 2 is right as it is'));
  await expectEstimate('9 rows still have example figures');
  await press('I have checked them all');
  await user.click(screen.getByLabelText('Step 5: Loan'));
  await press(/^Raise the loan by/);
  await expectEstimate(/The whole cost has a source.*6 rows still/);
  await press('Next');
  expect(await generate()).toHaveTextContent('Some figures are taken from a model project profile');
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
  expect(
    JSON.parse(localStorage.getItem(keyOf('draft.report'))).value.values.details.scheme,
  ).toMatchObject({ area: 'rural', category: 'minority' });
});

describe('the trial', () => {
  test('works out the subsidy with no account and no call, and its plan is offered once', async () => {
    await openApp('/');
    await press('Try it free');
    await press('Oil mill');
    await fill({
      'Your budget, with the loan': '13,89,000',
      'Is it in a village or a town?': 'Village',
      'What is your gender?': 'Female',
    });
    expect(await screen.findByText('You may get a subsidy of ₹4,86,150')).toBeVisible();
    expect(calls('')).toEqual([]);

    await openApp('/kaveri-looms/dashboard', { as: 'owner' });
    await press('Continue this plan');
    await expectEstimate(/Project cost₹13,89,000Own funds₹69,450.*Subsidy expected₹4,86,150/);
    expect(screen.getByLabelText('Business name')).toHaveValue('Kaveri Looms');
    expect(localStorage.getItem(VISITORS)).toBeNull();
    await openApp('/kaveri-looms/dashboard');
    expect(await screen.findByText('Finish your plan')).toBeVisible();
  });

  test('keeps its plan if she will not replace a draft, and forgets it when told', async () => {
    await openApp('/try?trade=candles');
    await screen.findByText('Continue with this plan');
    await openAtStep(3);
    await press('Continue this plan');
    await press('Cancel', within(await screen.findByRole('dialog')));
    expect(localStorage.getItem(VISITORS)).not.toBeNull();
    await press('Forget it');
    expect(localStorage.getItem(VISITORS)).toBeNull();
    await expectEstimate('Project cost₹10,00,000');
  });

  test('keeps each trade’s figures, and does not go on with one that it cannot use', async () => {
    const BUDGET = 'Your budget, with the loan';
    await openApp('/try?trade=pickles');
    await fill({ [BUDGET]: '8 lakh' });
    await openApp('/try?trade=papad');
    await fill({ [BUDGET]: '1 lakh' });
    await press('Continue with this plan');
    await screen.findByText(/^One of your figures needs a correction/);
    expect(location.pathname).toBe('/try');
    await openApp('/try?trade=pickles');
    expect(await screen.findByLabelText(BUDGET)).toHaveValue('8 lakh');
  });

  test('is offered after a document that was sent back', async () => {
    await openApp('/try?trade=candles');
    await screen.findByText('Continue with this plan');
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
