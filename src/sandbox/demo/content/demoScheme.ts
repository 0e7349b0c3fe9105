import type { SchemeTerms } from '@/domain/schemes/termTags';

/** Name and colour, by id. */
export const DEMO_CATEGORIES = {
  loans: ['Business loans', '#4338ca'],
  subsidies: ['Subsidies', '#0f766e'],
  guarantees: ['Credit guarantees', '#0369a1'],
  startups: ['Start-ups', '#f59e0b'],
  agriculture: ['Food and agriculture', '#4d7c0f'],
  artisans: ['Artisans and vendors', '#be185d'],
} as const;

/** The date of the demo schemes' facts, unless a scheme gives an earlier one. */
export const FACTS_DATE = '2026-12-01';

export interface DemoScheme {
  id: string;
  title: string;
  summary: string;
  category: keyof typeof DEMO_CATEGORIES;
  /** Left out for a central scheme. */
  state?: string;
  /** Occupations and how to apply. */
  tags: string[];
  /** What the scheme finder judges by. */
  terms: SchemeTerms;
  site: string;
  benefits: string[];
  who: string[];
  caution?: string;
  /** A closed scheme has no Apply now. */
  isClosed?: boolean;
}
