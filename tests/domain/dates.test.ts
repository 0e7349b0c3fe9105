import { expect, test } from 'vitest';
import { formatAge, formatCalendarDate, formatDate } from '@/domain/dates';

test.each(['2027-03-12', '2027-03-12T00:00:00.000Z', '2027-03-12T23:30:00-08:00'])(
  'the calendar date %s is 12 March',
  (date) => expect(formatCalendarDate(date)).toBe('12 Mar 2027'),
);

test.each([null, undefined, '', 'soon'])('%j is shown as nothing', (date) => {
  expect([formatDate(date), formatAge(date)]).toEqual(['', '']);
});

test.each([
  ['2027-03-12T11:59:30Z', 'just now'],
  ['2027-03-12T12:02:00Z', 'just now'],
  ['2027-03-12T09:10:00Z', '2 hours ago'],
  ['2027-01-01T12:00:00Z', '70 days ago'],
])('at noon on 12 March, %s was %s', (instant, age) => {
  expect(formatAge(instant, Date.parse('2027-03-12T12:00:00Z'))).toBe(age);
});
