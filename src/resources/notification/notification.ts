import { msg, t } from '@lingui/core/macro';
import type { Stored } from '@/shared/http/envelope';
import { labelOf, type Option } from '@/shared/ui/pickers/option';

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

const STATUSES: Option[] = [
  { value: 'OPEN', label: msg`Open` },
  { value: 'CLOSED', label: msg`Closed` },
];

export const statusLabel = ({ status }: Notification): string =>
  labelOf(STATUSES, status) || t`No status`;
