/** Name and colour, by id. */
export const DEMO_CATEGORIES = {
  loans: ['Business loans', '#4338ca'],
  subsidies: ['Subsidies', '#0f766e'],
  guarantees: ['Credit guarantees', '#0369a1'],
  startups: ['Start-ups', '#f59e0b'],
  agriculture: ['Food and agriculture', '#4d7c0f'],
  artisans: ['Artisans and vendors', '#be185d'],
} as const;

export interface DemoScheme {
  id: string;
  title: string;
  summary: string;
  category: keyof typeof DEMO_CATEGORIES;
  /** Left out for a central scheme. */
  state?: string;
  /** Occupations and how to apply. */
  tags: string[];
  site: string;
  benefits: string[];
  who: string[];
  caution?: string;
  /** A closed scheme has no Apply now. */
  isClosed?: boolean;
}
