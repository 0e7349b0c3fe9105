import { useMemo } from 'react';
import { useOrgUsers } from './orgUserSlice';

/** Names the active unit's people. Anyone else, and everyone until it loads, keeps their username. */
export function usePersonName(): (username: string | null | undefined) => string {
  const { data: people } = useOrgUsers();
  return useMemo(() => {
    const names = new Map(people?.map(({ username, name }) => [username, name]));
    return (username) => (username ? names.get(username) || username : '');
  }, [people]);
}
