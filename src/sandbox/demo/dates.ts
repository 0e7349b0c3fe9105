import { DAY_MS } from '@/domain/dates';

/** An instant this many days before the demo data is made. Fractions and negatives work too. */
export const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString();
