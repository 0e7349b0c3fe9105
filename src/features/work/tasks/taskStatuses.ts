import { REQUEST_STATUSES } from '@/resources/work/workStatus';
import { ANY_STATUS, type QueueStatus } from '../queue/useQueue';

export const MY_TASK_STATUSES = REQUEST_STATUSES.filter((status) => status !== 'OPEN');

export const ALL_TASK_STATUSES: QueueStatus[] = [...REQUEST_STATUSES, ANY_STATUS];
