import type { KeyObject } from 'node:crypto';
import type { Database } from './storage/database';

/** The id of the platform's root unit, under which every other unit registers. */
export const ROOT_UNIT = 'ibc';

/** Everything that the sandbox's handlers work on. */
export interface World {
  db: Database;
  filesDir: string;
  /** Signs tokens and file addresses. It is stored, so that sign-ins outlive a restart. */
  secret: KeyObject;
  log: (line: string) => void;
}

export const now = (): string => new Date().toISOString();
