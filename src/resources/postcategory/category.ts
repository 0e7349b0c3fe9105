import type { Stored } from '@/shared/http/envelope';

/** The only kind of post that has categories of its own. */
export const SCHEME_CATEGORY_TYPE = 'govt-scheme';

export type Category = Stored<{ name: string; postType: string; image: string; color: string }>;
