import { useTicketType } from '@/resources/work/workKinds';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { PROJECT, SPRINT } from '@/widgets/tags/tagKinds';

/** The unit's tickets, narrowed to the project and the sprint in the address, if any. */
export function useTicketFilter() {
  const [params] = useQueryParams();
  return {
    type: useTicketType(),
    primaryTag: params.get(PROJECT.param) || undefined,
    secondaryTag: params.get(SPRINT.param) || undefined,
  };
}
