import type { Translatable } from '@/domain/i18n';

/** What a queue says about its own kind of work. */
export interface QueueText {
  title: Translatable;
  search: Translatable;
  loadFailed: Translatable;
  empty: Translatable;
  /** Names its CSV file, in English. */
  fileName: string;
}
