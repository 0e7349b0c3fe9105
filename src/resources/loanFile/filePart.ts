import { referenceOf } from '@/domain/loanFile/reference';
import type { WorkItem } from '@/resources/work/workItem';
import { fundingDetailsOf, type StoredFundingDetails } from '@/resources/workorder/fundingRequest';
import type { WorkOrder } from '@/resources/workorder/workOrder';

/** Names the shared side of a loan file: a task in the business's own unit. */
export interface FileAddress {
  ouid: string;
  reference: string;
}

/** A file's task, or one of its comments or documents. */
export interface FilePart extends FileAddress {
  identifier: string;
  kind: 'task' | 'comment' | 'document';
  /** A task's description, a comment's words or a document's title. */
  text: string;
  /** The usernames of whoever made it. A task may also name the applicant. */
  author?: string;
  applicant?: string;
  createdDate?: string;
  /** A document's file. */
  name?: string;
  key?: string;
}

/** What is needed to start a file's task, from the work order or from the reviewer's item. */
export interface LoanRequest extends FileAddress {
  details: StoredFundingDetails;
  description: string;
  /** The username of whoever sent it, where that is known. */
  applicant?: string;
  createdDate?: string;
}

export function requestOfItem(item: WorkItem): LoanRequest {
  const details = fundingDetailsOf(item);
  return {
    ouid: item.clientOrg ?? '',
    reference: referenceOf(details),
    details,
    description: item.detail ?? '',
    applicant: item.sourceCreatedBy || item.createdBy || undefined,
    createdDate: item.createdDate ?? undefined,
  };
}

export function requestOfOrder(order: WorkOrder, ouid: string): LoanRequest {
  const details = fundingDetailsOf(order);
  return {
    ouid,
    reference: referenceOf(details),
    details,
    description: order.description ?? '',
    createdDate: order.createdDate ?? undefined,
  };
}
