import { useQueryParams } from '@/shared/paths/useQueryParams';

export type TicketView = 'list' | 'board';

export function useTicketView() {
  const [params, changeParams] = useQueryParams();
  const view: TicketView = params.get('view') === 'board' ? 'board' : 'list';
  const setView = (next: TicketView) => changeParams({ view: next === 'board' ? next : null });
  return [view, setView] as const;
}
