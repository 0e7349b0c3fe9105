import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amountInWords, formatRupees, parseAmount, sumAmounts } from '@/domain/money';

describe('parseAmount', () => {
  // prettier-ignore
  test.each([
    [500000, ['500000', '5,00,000', '500,000', '5 00 000', 'Rs. 5,00,000/-', '₹5,00,000', '₹ 5,00,000.00', 'INR 500000', '5,00,000 rupees only']],
    [500000, ['5 lakh', '5 Lakhs', '5L', '5 lacs', 'Rs 5 lakh', '५,००,०००', '५ लाख', '௫௦௦௦௦௦', '\u202a500000\u202c']],
    [15000000, ['1.5 Cr', '1.5 cr.', '1.5 crore', '1.5 करोड़', '1 crore 50 lakh']],
    [250000, ['2.5 lakh', '2 lakh 50 thousand']],
    [115000, ['1.15 lakh']],
    [50000, ['50k', '50 thousand', '.5 lakh']],
    [12345678, ['1,23,45,678']],
    [12.5, ['12.50']],
    [150_000, ['डेढ़ लाख', 'डेढ लाख रुपये', 'एक लाख पचास हज़ार', '१.५ लाख']],
    [250_000, ['ढाई लाख', '₹ढाई लाख']],
    [125_000, ['सवा लाख', 'सव्वा लाख']],
    [150_000, ['दीड लाख', '1.5 लक्ष रूपये फक्त', '1.5 லட்சம்', 'ரூ. 1.5 இலட்சம்', '1 லட்சத்து 50 ஆயிரம் ரூபாய்']],
    [12_000_000, ['1 कोटी 20 लाख', '1.2 கோடி', '1 கோடியே 20 லட்சம்']],
    [225_000, ['सवा दो लाख', 'सवा 2 लाख']],
    [350_000, ['साढ़े तीन लाख', 'साढे 3 लाख']],
    [175_000, ['पौने दो लाख']],
    [500_000, ['5 लाख', 'पाँच लाख', 'पांच लाख']],
    [9_900_000, ['निन्यानवे लाख']],
    [2_500, ['दो हजार पांच सौ', 'ढाई हज़ार']],
    [0, ['0']],
  ])('reads %d from %j', (amount, spellings) => {
    expect(spellings.map(parseAmount)).toEqual(spellings.map(() => amount));
  });

  // prettier-ignore
  test.each(['', '₹', '-5000', '5,00,00', '5.00.000', '5.000', '2,5 lakh', 'lakh', 'about five', '1e5', '5 lakh 50', '5-6 lakh', '5 lakh crore', '$500', 'साढ़े लाख', 'दो तीन लाख', 'डेढ़', 'सवा डेढ़ लाख'])(
    'refuses %j',
    (typed) => expect(parseAmount(typed)).toBeNull(),
  );

  test('reads back whatever is shown', () => {
    const readsBack = (paise) => parseAmount(formatRupees(paise / 100)) === paise / 100;
    expect(fc.check(fc.property(fc.nat(2 ** 31 - 1), readsBack), { seed: 1 }).failed).toBe(false);
  });
});

test.each([
  [999, '₹999'],
  [100000, '₹1,00,000'],
  [12345678, '₹1,23,45,678'],
  [-250000, '-₹2,50,000'],
  [12.5, '₹12.50'],
  ['500000', '₹5,00,000'],
  [null, ''],
  [NaN, ''],
])('shows %j as %j', (amount, shown) => expect(formatRupees(amount)).toBe(shown));

test.each([
  [999, ''],
  [50000, '50 thousand'],
  [500000, '5 lakh'],
  [12345678, 'about 1.23 crore'],
])('says %d as %j', (amount, words) => expect(amountInWords(amount)).toBe(words));

test('sums paise exactly', () => expect(sumAmounts([0.1, 0.2])).toBe(0.3));
