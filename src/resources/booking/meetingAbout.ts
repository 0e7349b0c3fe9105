import { queryString } from '@/shared/http/address';
import type { UnitPaths } from '@/shared/paths/unitPaths';

export const ABOUT_PARAM = 'about';

/** In English, like the note that it goes into. */
const list = new Intl.ListFormat('en-IN');

/** The appointments page, with a booking about these businesses ready to confirm. */
export const meetingAbout = (paths: UnitPaths, businesses: string[]): string =>
  paths.appointments + queryString({ [ABOUT_PARAM]: list.format(new Set(businesses)) });
