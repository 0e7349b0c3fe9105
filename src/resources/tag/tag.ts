import type { Stored } from '@/shared/http/envelope';

/**
 * Also the work item's field for the tag: `primaryTag` is its project, `secondaryTag` its sprint.
 */
export type TagType = 'primaryTag' | 'secondaryTag';

/** A project or a sprint. Its identifier is its name. */
export type Tag = Stored<{
  type: string;
  status: string;
  createdBy: string;
  createdDate: string;
}>;
