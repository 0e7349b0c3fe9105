import { SPRINT } from '@/widgets/tags/tagKinds';
import { TaggedTickets } from './TaggedTickets';

export default function SprintTicketsPage() {
  return <TaggedTickets kind={SPRINT} />;
}
