import { translate } from '@/domain/i18n';
import { headingOf, type TagKind } from '@/widgets/tags/tagKinds';
import { TicketActions } from './TicketActions';
import { Tickets } from './Tickets';
import { TrackerPage } from './TrackerPage';
import { useTicketFilter } from './useTicketFilter';

/** The page of one project's tickets, or of one sprint's. */
export function TaggedTickets({ kind }: { kind: TagKind }) {
  const name = useTicketFilter()[kind.type];
  return (
    <TrackerPage
      section={kind.listPath}
      crumb={name}
      title={name ? headingOf(kind, name) : translate(kind.allTitle)}
      action={<TicketActions />}
    >
      <Tickets />
    </TrackerPage>
  );
}
