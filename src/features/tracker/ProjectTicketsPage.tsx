import { PROJECT } from '@/widgets/tags/tagKinds';
import { TaggedTickets } from './TaggedTickets';

export default function ProjectTicketsPage() {
  return <TaggedTickets kind={PROJECT} />;
}
