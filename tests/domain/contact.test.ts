import { expect, test } from 'vitest';
import { parsePincode } from '@/domain/identifiers';
import { parseContactPhone, parsePhone } from '@/domain/phone';
import { websiteLink } from '@/domain/webAddress';

// prettier-ignore
test.each([
  '9876543210', '98765 43210', '98765-43210', '+91 98765 43210', '+91-9876543210', '(+91) 98765 43210',
  '098765-43210', '919876543210', '+91 098765 43210', '0091 98765 43210', '987-654-3210', ' 9876543210 ',
  '९८७६५ ४३२१०', '\u202a+91 98765‑43210\u202c',
])('reads the mobile number %j', (typed) => {
  expect(parsePhone(typed)).toBe('+919876543210');
  expect(parseContactPhone(typed)).toBe('9876543210');
});

test.each([
  ['9123456789', '9123456789'],
  ['080-23456789', '8023456789'],
  ['(022) 2345 6789', '2223456789'],
  ['0484-2345678', '4842345678'],
  ['+971 50 123 4567', '+971501234567'],
])('sends %j as %j', (typed, sent) => expect(parseContactPhone(typed)).toBe(sent));

// prettier-ignore
test.each(['', '987654321', '98765432101', '0000000000', '23456789', '+91', 'call 9876543210', '9876543210 ext 4', '9876543210 / 9123456789'])(
  'refuses the phone number %j',
  (typed) => expect(parsePhone(typed)).toBeNull(),
);

test.each([
  ['560 001', '560001'],
  [' ५६०००१ ', '560001'],
  ['56001', null],
  ['56OOO1', null],
  ['000000', null],
])('reads the PIN code %j as %j', (typed, pin) => expect(parsePincode(typed)).toBe(pin));

test.each([
  ['www.example.com', 'https://www.example.com/'],
  ['HTTP://Example.com/shop', 'http://example.com/shop'],
  ['javascript:alert(1)', null],
  ['owner@example.com', null],
  ['no website', null],
])('links %j to %j', (typed, link) => expect(websiteLink(typed)).toBe(link));
