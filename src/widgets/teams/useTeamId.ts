import { useParams } from 'react-router-dom';

/** The team that the page's address names. */
export const useTeamId = (): string => useParams().teamId ?? '';
