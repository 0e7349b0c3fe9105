import { PROJECT } from '../tags/tagKinds';
import { TaggedTickets } from './TaggedTickets';

export default function ProjectTicketsPage() {
  return <TaggedTickets kind={PROJECT} />;
}
