import { DAY_MS } from '@/domain/dates';

/** An instant this many days before the demo data is made. Fractions and negatives work too. */
export const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString();

const INDIA_AHEAD_DAYS = 5.5 / 24;

/** A time such as `14:30` in India, some days from today there. A Sunday moves a day further off. */
export function officeTimeInIndia(days: number, time: string): string {
  const day = daysAgo(-days - INDIA_AHEAD_DAYS).slice(0, 10);
  if (new Date(day).getUTCDay() === 0) return officeTimeInIndia(days + (days < 0 ? -1 : 1), time);
  return new Date(`${day}T${time}+05:30`).toISOString();
}
