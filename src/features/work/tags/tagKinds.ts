import FolderSpecialOutlined from '@mui/icons-material/FolderSpecialOutlined';
import UpdateOutlined from '@mui/icons-material/UpdateOutlined';
import { queryString } from '@/shared/http/address';
import type { UnitPaths } from '@/shared/paths/unitPaths';

/** All that sets a project apart from a sprint. The last three name links in `UnitPaths`. */
export const PROJECT = {
  type: 'primaryTag',
  singular: 'Project',
  plural: 'Projects',
  purpose: 'A project gathers the tickets for one goal.',
  icon: FolderSpecialOutlined,
  param: 'prj',
  listPath: 'projects',
  detailPath: 'project',
  ticketsPath: 'projectTickets',
} as const;

export const SPRINT = {
  type: 'secondaryTag',
  singular: 'Sprint',
  plural: 'Sprints',
  purpose: 'A sprint gathers the tickets to finish in one stretch of time.',
  icon: UpdateOutlined,
  param: 'sprint',
  listPath: 'sprints',
  detailPath: 'sprint',
  ticketsPath: 'sprintTickets',
} as const;

export type TagKind = typeof PROJECT | typeof SPRINT;

/** The query that shows one project's or one sprint's tickets, from the default statuses. */
export const ticketsQuery = (kind: TagKind, name: string) => ({
  prj: null,
  sprint: null,
  [kind.param]: name,
  allStatus: 'open',
  myStatus: 'assigned',
});

export const ticketsLink = (paths: UnitPaths, kind: TagKind, name: string): string =>
  paths[kind.ticketsPath] + queryString(ticketsQuery(kind, name));

/** "Project: Online store". A name such as "Sprint 12" already says what it is. */
export const headingOf = ({ singular }: TagKind, name: string): string =>
  name.toLowerCase().startsWith(`${singular.toLowerCase()} `) ? name : `${singular}: ${name}`;
