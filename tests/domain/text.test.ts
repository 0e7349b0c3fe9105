import { describe, expect, test } from 'vitest';
import { parseAadhaar, parsePincode } from '@/domain/identifiers';
import { parseAmount } from '@/domain/money';
import { parsePhone } from '@/domain/phone';
import { searchable, wordMatcher } from '@/domain/search';
import { websiteLink } from '@/domain/webAddress';
import { contactShape } from '@/shared/form/contactRules';
import { requiredSecret, requiredText } from '@/shared/form/rules';

const name = requiredText('Name is required');

describe.each(
  [0xfe0f, 0x200b, 0x200c, 0x200d, 0x202a, 0x2060, 0xad, 0x34f, 0x3164, 0xfffc, 0x2, 0xe0041].map(
    (code) => [code.toString(16), String.fromCodePoint(code)],
  ),
)('U+%s', (_, unseen) => {
  const hiddenIn = (text) => `${unseen} ${text.slice(0, 2)}${unseen}${text.slice(2)}${unseen}`;

  test('is ignored in every kind of value', () => {
    expect(parsePhone(hiddenIn('9876543210'))).toBe('+919876543210');
    expect(parseAmount(hiddenIn('5 लाख'))).toBe(5_00_000);
    expect(parsePincode(hiddenIn('५६०००१'))).toBe('560001');
    expect(parseAadhaar(hiddenIn('234123412346'))).toBe('234123412346');
    expect(websiteLink(hiddenIn('example.com/a'))).toBe('https://example.com/a');
    expect(contactShape.emailId.parse(hiddenIn('asha@example.com'))).toBe('asha@example.com');
    expect(name.parse(hiddenIn('Asha Foods'))).toBe('Asha Foods');
  });

  test('alone is an empty field', () => {
    expect(name.safeParse(unseen).error.issues[0].message).toBe('Name is required');
    expect(contactShape.mobile.parse(unseen)).toBe('');
  });

  test('stays in a password', () => {
    expect(requiredSecret('Password').parse(hiddenIn('Secret#1'))).toBe(hiddenIn('Secret#1'));
  });
});

test.each([
  'दर्\u200dया',
  'ರಾಜ್\u200cಕುಮಾರ್',
  'രാമന്\u200d',
  'র\u200d্যাব',
  'خوش\u200cحال',
  '👩🏽\u200d🌾 ❤\ufe0f 1\ufe0f\u20e3 🏳\ufe0f\u200d🌈',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  'Two\n\tlines',
])('free text keeps %j whole', (text) => expect(name.parse(`\u200e${text}\u200b`)).toBe(text));

const finds = (search, text) => wordMatcher(search)(searchable(text));

test.each([
  ['Hindi', 'फाइल', 'फ\u093cाइल'],
  ['Hindi', 'फाइल', '\u095eाइल'],
  ['Hindi', 'सम्बन्ध', 'संबंध'],
  ['Hindi', 'पाँच', 'पांच'],
  ['Hindi', 'डॉक्टर', 'डाक्टर'],
  ['Hindi', 'अ\u093eवेदन', 'आवेदन'],
  ['Marathi', 'बँक', 'ब\u0945\u0902क'],
  ['Marathi', 'दर्\u200dया', 'दऱ्या'],
  ['Bengali', 'উৎপাদন', 'উত্\u200dপাদন'],
  ['Bengali', 'সঙ্গীত', 'সংগীত'],
  ['Assamese', 'চৰকাৰ', 'চরকার'],
  ['Punjabi', 'ਕਰਜ਼ਾ', 'ਕਰਜਾ'],
  ['Punjabi', 'ਪੰਜਾਬ', 'ਪਂਜਾਬ'],
  ['Punjabi', 'ਸਿੱਖਿਆ', 'ਸਿਖਿਆ'],
  ['Gujarati', 'બૅન્ક', 'બેંક'],
  ['Odia', 'ଓଡ଼ିଶା', 'ଓଡିଶା'],
  ['Tamil', 'ஶ்ரீ', 'ஸ்ரீ'],
  ['Tamil', 'த\u0bcaழில்', 'த\u0bc6\u0bbeழில்'],
  ['Telugu', 'కేన్ద్రం', 'కేంద్రం'],
  ['Kannada', 'ಫ಼ೈಲ್', 'ಫೈಲ್'],
  ['Kannada', 'ಬೆಙ್ಗಳೂರು', 'ಬೆಂಗಳೂರು'],
  ['Malayalam', 'സർക്കാർ', 'സര്\u200dക്കാര്\u200d'],
  ['Malayalam', 'എന്റെ', 'എൻ്റെ'],
  ['Urdu', 'کاروباری', 'كاروباري'],
  ['Urdu', 'قَرض', 'قرض'],
  ['Santali and Manipuri digits', '᱕᱐', '꯵꯰'],
  ['English', "weavers' cafe 500000", 'Weavers’ Café 5,00,000'],
])('in %s, %s and %s find each other', (_, one, other) => {
  expect([finds(one, other), finds(other, one)]).toEqual([true, true]);
});

test.each([
  ['कम', 'काम'],
  ['दिन', 'दीन'],
  ['अन्य', 'अंय'],
  ['பணம்', 'பனம்'],
])('%s does not find %s', (search, text) => expect(finds(search, text)).toBe(false));
