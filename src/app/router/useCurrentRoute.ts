import { useMatches } from 'react-router-dom';
import type { UnitRoute } from '../routes/route';

/** The route table's row for the page on screen. */
export const useCurrentRoute = () => useMatches().at(-1)?.handle as Partial<UnitRoute> | undefined;
