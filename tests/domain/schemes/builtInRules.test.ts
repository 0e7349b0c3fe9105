import { describe, expect, test } from 'vitest';
import { LAKH } from '@/domain/money';
import { mudraFit } from '@/domain/schemes/mudra';
import { pmegpFit, pmegpOwnShare } from '@/domain/schemes/pmegp';

const MILL = {
  state: 'Karnataka',
  area: 'rural',
  stage: 'new',
  activity: 'manufacturing',
  projectCost: 13_89_000,
  age: 34,
  gender: 'F',
  category: 'general',
  schooling: 'class10',
};
const SERVICE = { activity: 'service' };
const UNSCHOOLED = { schooling: 'below8' };

describe('PMEGP', () => {
  test('a rural woman’s ₹13.89 lakh oil mill gets ₹4,86,150', () => {
    expect(pmegpFit(MILL)).toMatchObject({ outcome: 'likely', subsidy: 4_86_150 });
  });

  test.each([
    [{ stage: 'running' }, 'notEligible', /only for new/],
    [{ stage: undefined }, 'cannotTell', /only for new/],
    [{ age: 17 }, 'notEligible', /aged 18 or more/],
    [{ age: 18 }, 'likely', /one person in a family/],
    [{ age: undefined }, 'cannotTell', /aged 18 or more/],
    [{ activity: 'trading' }, 'cannotTell', /ask the bank first/],
    [{ activity: undefined }, 'cannotTell', /trading/],
    [{ activity: 'trading', stage: 'running' }, 'notEligible', /only for new/],
    [{ ...UNSCHOOLED, projectCost: 10 * LAKH }, 'likely', /one person/],
    [{ ...UNSCHOOLED, projectCost: 10 * LAKH + 1 }, 'notEligible', /Class 8.*₹10,00,000/],
    [{ ...UNSCHOOLED, ...SERVICE, projectCost: 5 * LAKH }, 'likely', /one person/],
    [{ ...UNSCHOOLED, ...SERVICE, projectCost: 5 * LAKH + 1 }, 'notEligible', /₹5,00,000/],
    [{ ...UNSCHOOLED, projectCost: 12 * LAKH, land: 2 * LAKH }, 'likely', /one person/],
    [{ ...UNSCHOOLED, projectCost: undefined }, 'cannotTell', /Class 8/],
    [{ schooling: 'class8' }, 'likely', /one person/],
    [{ schooling: undefined }, 'cannotTell', /Class 8/],
    [{ projectCost: 10 * LAKH, workingCapital: 4 * LAKH }, 'likely', /one person/],
    [{ projectCost: 10 * LAKH, workingCapital: 4 * LAKH + 1 }, 'notEligible', /at most 40%/],
    [{ ...SERVICE, projectCost: 10 * LAKH, workingCapital: 6 * LAKH }, 'likely', /one person/],
    [{ ...SERVICE, projectCost: 10 * LAKH, workingCapital: 6 * LAKH + 1 }, 'notEligible', /60%/],
    [{ projectCost: 5 * LAKH, land: 4 * LAKH, workingCapital: LAKH }, 'notEligible', /machines/],
  ])('%o is %s', (change, outcome, reason) => {
    const fit = pmegpFit({ ...MILL, ...change });
    expect(fit.outcome).toBe(outcome);
    expect(fit.reasons[0]).toMatch(reason);
  });

  const MAN = { ...MILL, gender: 'M', projectCost: 10 * LAKH };
  const SPECIAL = ['sc', 'st', 'obc', 'minority', 'exServiceman', 'disabled', 'transgender'];

  test.each([
    [{ area: 'urban' }, 1_50_000, 10],
    [{}, 2_50_000, 10],
    [{ gender: 'F', area: 'urban' }, 2_50_000, 5],
    [{ gender: 'F', category: undefined }, 3_50_000, 5],
    ...SPECIAL.map((category) => [{ category }, 3_50_000, 5]),
    [{ state: 'Sikkim' }, 3_50_000, 5],
    [{ specialDistrict: true }, 3_50_000, 5],
    [{ land: 2 * LAKH }, 2_00_000, 10],
    [{ projectCost: 50 * LAKH - 4 }, 12_49_999, 10],
    [{ projectCost: 50 * LAKH }, 12_50_000, 10],
    [{ projectCost: 50 * LAKH + 4 }, 12_50_000, 10],
    [{ ...SERVICE, projectCost: 20 * LAKH - 4 }, 4_99_999, 10],
    [{ ...SERVICE, projectCost: 20 * LAKH + 4 }, 5_00_000, 10],
    [{ category: undefined }, undefined, 10],
    [{ gender: undefined }, undefined, 10],
    [{ area: undefined }, undefined, 10],
    [{ projectCost: undefined }, undefined, 10],
    [{ activity: 'trading' }, undefined, 10],
    [{ stage: 'running' }, undefined, 10],
  ])('%o gets %s, and puts in %i per cent', (change, subsidy, ownShare) => {
    const applicant = { ...MAN, ...change };
    expect([pmegpFit(applicant).subsidy, pmegpOwnShare(applicant)]).toEqual([subsidy, ownShare]);
  });
});

test.each([
  [50_000, 'likely', /Shishu/],
  [50_001, 'likely', /Kishor/],
  [5 * LAKH, 'likely', /Kishor/],
  [5 * LAKH + 1, 'likely', /Tarun loan, which goes up to ₹10,00,000/],
  [10 * LAKH, 'likely', /Tarun/],
  [10 * LAKH + 1, 'cannotTell', /repaid a Tarun/],
  [20 * LAKH, 'cannotTell', /repaid a Tarun/],
  [20 * LAKH + 1, 'notEligible', /₹20,00,000/],
  [undefined, 'cannotTell', /up to ₹10,00,000/],
])('a Mudra loan of %s is %s', (loan, outcome, reason) => {
  expect(mudraFit(loan)).toEqual({ outcome, reasons: [expect.stringMatching(reason)] });
});
