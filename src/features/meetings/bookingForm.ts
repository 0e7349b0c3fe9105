import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { DAY_MS, timeOf } from '@/domain/dates';
import { LIMITS } from '@/domain/limits';
import { parsedWith, requiredText } from '@/shared/form/rules';

const DEFAULT_DAYS_AHEAD = 7;

/** The lists ask for meetings up to this day, so a later one could never be found again. */
const LAST_DAY = '2222-12-30';

/** An instant as a `datetime-local` input holds it: in the reader's time zone, to the minute. */
export const localMinute = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export const defaultStart = (): string =>
  `${localMinute(new Date(Date.now() + DEFAULT_DAYS_AHEAD * DAY_MS)).slice(0, 10)}T10:30`;

/** Compares with the clock as the form is submitted, not as it was opened. */
function futureInstant(typed: string): string | null {
  const time = timeOf(typed) ?? 0;
  return time > Date.now() && time < Date.parse(LAST_DAY) ? new Date(time).toISOString() : null;
}

export const bookingSchema = z.object({
  appointmentStartTime: parsedWith(
    requiredText(msg`Start time is required`),
    futureInstant,
    msg`Date not valid`,
  ),
  note: requiredText(msg`Note is required`, LIMITS.longTextLength),
});
