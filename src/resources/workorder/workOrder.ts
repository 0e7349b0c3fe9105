import { DAY_MS } from '@/domain/dates';
import type { Stored } from '@/shared/http/envelope';
import type { RequestEnvelope } from './fundingRequest';

export type WorkOrder = Stored<{
  type: string;
  title: string;
  description: string;
  targetOrg: string;
  clientOrg: string;
  requestId: string;
  deadline: string;
  details: RequestEnvelope;
  createdDate: string;
  /** The backend may not send these two. The request then reads as under review. */
  status: string;
  chosenAction: string;
}>;

const DEADLINE_DAYS = 7;

export const newDeadline = (): string =>
  new Date(Date.now() + DEADLINE_DAYS * DAY_MS).toISOString();
