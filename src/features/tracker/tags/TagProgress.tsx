import { t } from '@lingui/core/macro';
import type { TagType } from '@/resources/tag/tag';
import { useTicketType } from '@/resources/work/workKinds';
import { useWorkList } from '@/resources/work/workSlice';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TicketProgress } from './TicketProgress';

/** Loads one project's or sprint's tickets, whatever their status, to show its progress. */
export function TagProgress({ type, name }: { type: TagType; name: string }) {
  const load = useWorkList({ type: useTicketType(), [type]: name });
  return (
    <LoadBoundary
      load={load}
      errorTitle={t`Could not load the progress`}
      skeleton={<TicketProgress name={name} />}
    >
      {(tickets) => <TicketProgress name={name} tickets={tickets} />}
    </LoadBoundary>
  );
}
