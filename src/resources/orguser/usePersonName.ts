import { useMemo } from 'react';
import { useOrgUsers } from './orgUserSlice';

/** Looks up names in the active unit. Falls back to the username if unknown or still loading. */
export function usePersonName(): (username: string | null | undefined) => string {
  const { data: people } = useOrgUsers();
  return useMemo(() => {
    const names = new Map(people?.map(({ username, name }) => [username, name]));
    return (username) => (username ? names.get(username) || username : '');
  }, [people]);
}
