import { t } from '@lingui/core/macro';
import type { Stored } from '@/shared/http/envelope';
import { fileNameOfKey } from './storageKey';

/** The entry that makes an uploaded file one of a unit's documents. */
export type StoredDocument = Stored<{
  name: string;
  title: string;
  key: string;
  /** `COMMENT` for a comment's file, and otherwise empty. */
  type: string;
  workId: string;
  worklineId: string;
  uploadedBy: string;
  uploadedDate: string;
}>;

/** A new document's title and what it is attached to. The title defaults to the file name. */
export interface Placement {
  title?: string;
  workId?: string;
  worklineId?: string;
}

export const fileNameOf = ({ name, key }: StoredDocument): string =>
  name || fileNameOfKey(key ?? '') || t`Document`;

export const titleOf = (document: StoredDocument): string => document.title || fileNameOf(document);
