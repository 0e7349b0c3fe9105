import type { Stored } from '@/shared/http/envelope';

export type Notification = Stored<{
  notifName: string;
  notifDetail: string;
  /** `OPEN` or `CLOSED`. */
  status: string;
  createdDate: string;
  dueDate: string;
  workflowName: string;
  /** The label of the button that closes it. */
  notifActionName: string;
}>;

export const isOpen = ({ status }: Notification): boolean => status === 'OPEN';
