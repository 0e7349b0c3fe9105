import type { Stored } from '@/shared/http/envelope';

/** Also the field of a work item that holds the tag: `primaryTag` its project, the other its sprint. */
export type TagType = 'primaryTag' | 'secondaryTag';

/** A project or a sprint. Its identifier is its name. */
export type Tag = Stored<{
  type: string;
  status: string;
  createdBy: string;
  createdDate: string;
}>;
