import { headingOf, type TagKind } from '@/widgets/tags/tagKinds';
import { TicketActions } from './TicketActions';
import { Tickets } from './Tickets';
import { TrackerPage } from './TrackerPage';
import { useTicketFilter } from './useTicketFilter';

/** The page of one project's tickets, or of one sprint's. */
export function TaggedTickets({ kind, addLabel }: { kind: TagKind; addLabel?: string }) {
  const name = useTicketFilter()[kind.type];
  return (
    <TrackerPage
      section={kind.plural}
      crumb={name}
      title={name ? headingOf(kind, name) : `All ${kind.plural.toLowerCase()}`}
      action={<TicketActions addLabel={addLabel} />}
    >
      <Tickets />
    </TrackerPage>
  );
}
