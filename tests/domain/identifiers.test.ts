import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAadhaar, parseGstin, parsePan } from '@/domain/identifiers';
import { validateUnitName, unitIdOf } from '@/domain/unitId';

// Every number here is made up to fit the rules, and belongs to nobody that we know of.

test.each([
  ['zzzpz9999z', 'ZZZPZ9999Z'],
  [' ZZZPZ 9999 Z', 'ZZZPZ9999Z'],
  ['ZZZCZ9999Z\ufe0f', 'ZZZCZ9999Z'],
  ['ABCDE1234F', null],
  ['ZZZPZ9999', null],
  ['ZZZPZ99O9Z', null],
])('PAN %j reads as %j', (typed, expected) => expect(parsePan(typed)).toBe(expected));

test.each([
  ['29zzzfz9999z1z9', '29ZZZFZ9999Z1Z9'],
  ['29 ZZZFZ9999Z 1Z9', '29ZZZFZ9999Z1Z9'],
  ['38ZZZFZ9999Z1ZA', '38ZZZFZ9999Z1ZA'],
  ['92ZZZFZ9999Z1Z9', null],
  ['29ZZZFZ8999Z1Z9', null],
  ['ZZZFZ9999Z', null],
])('GSTIN %j reads as %j', (typed, expected) => expect(parseGstin(typed)).toBe(expected));

test.each([
  ['a government office', '27ZZZZ99999Z1ZY'],
  ['a deductor with a TAN', '27ZZZZ99999Z1D7'],
  ['a deductor with a PAN', '27ZZZCZ9999Z1DS'],
  ['a collector', '27ZZZCZ9999Z1CU'],
  ['a UN body', '0799ZZZ99999UNT'],
  ['another notified body', '0799ZZZ99999ONZ'],
  ['a non-resident', '2799ZZZ99999NRQ'],
  ['an online service abroad', '9999ZZZ99999OSC'],
])('the GSTIN of %s passes, unless it is mistyped', (_, gstin) => {
  expect(parseGstin(gstin)).toBe(gstin);
  expect(parseGstin(gstin.replace('999', '989'))).toBeNull();
});

test.each([
  ['2341-2341-2346', '234123412346'],
  ['२३४१ २३४१ २३४६', '234123412346'],
  ['2341 2341 2364', null],
  ['XXXX XXXX 2346', null],
])('Aadhaar %j reads as %j', (typed, expected) => expect(parseAadhaar(typed)).toBe(expected));

test('an Aadhaar number has one check digit, which catches any swap of neighbours', () => {
  const bodies = fc.integer({ min: 20_000_000_000, max: 99_999_999_999 });
  const property = fc.property(bodies, fc.integer({ min: 0, max: 10 }), (body, at) => {
    const valid = [...'0123456789'].map((digit) => `${body}${digit}`).filter(parseAadhaar);
    expect(valid).toHaveLength(1);
    const [number] = valid;
    const swapped = number.slice(0, at) + number[at + 1] + number[at] + number.slice(at + 2);
    expect(parseAadhaar(swapped)).toBe(swapped === number ? number : null);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [' EXAMPLE  traders ', 'example-traders'],
  ['Example & Sons Pvt. Ltd.', 'example-sons-pvt-ltd-'],
  ['M/s. Example Foods', 'm-s-example-foods'],
  ['24x7 Example', '24x7-example'],
  ['Café Example', 'caf-example'],
])('%j gets the unit id %j', (name, id) => {
  expect(validateUnitName(name, ['system'])).toBeUndefined();
  expect(unitIdOf(name)).toBe(id);
});

test.each([
  ['उदाहरण Traders', /cannot hold “उदाहरण”/],
  ['Traders-மாதிரி', /cannot hold “மாதிரி”/],
  ['...', /at least one English letter/],
  ['System', /“system” is reserved/],
])('%j cannot name a unit', (name, reason) => {
  expect(validateUnitName(name, ['system'])).toMatch(reason);
});
